//! `hanoi batch`: checking every job, then running them on all cores.

mod combinations;
mod file;
mod join;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Mutex;

use clap::{Args, ValueHint};
use indicatif::DecimalBytes;

use crate::cli::commands::render::RenderArgs;
use crate::cli::failure::{Failure, Result, tell, warn};
use crate::cli::output::{Claims, Output, WorkFlags, Written};
use crate::cli::terminal::progress::Progress;
use crate::support::counted;

/// Render many files in one run, from a TOML file whose keys are render's flags
#[derive(Args)]
#[command(
    next_help_heading = "Running",
    after_help = "\
A batch file:
  [defaults]
  theme = \"dark\"

  [[render]]
  disks = \"1..10\"
  to = [2, 3]
  output = \"out/hanoi-{disks}-{to}.gif\"

Examples:
  hanoi batch examples/exam.toml --dry-run
  hanoi batch examples/lecture.toml -o lecture.pptx"
)]
pub struct BatchArgs {
    /// The batch file, of at most 10,000 jobs
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Arguments")]
    file: PathBuf,

    /// Join the jobs, in order, into this .pptx, .pdf, .html, .mp4, .webm, .vtt or .srt file, and write
    /// none of their own. Repeat it for several
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath)]
    output: Vec<PathBuf>,

    /// Check the file, print each job's files, frames and length, and write nothing
    #[arg(long)]
    dry_run: bool,

    #[command(flatten)]
    work: WorkFlags,
}

struct Job {
    /// Which entry it is, and with which of the entry's values.
    name: String,
    args: RenderArgs,
    /// The keys that it has from the defaults.
    inherited: Vec<String>,
}

pub fn run(args: &BatchArgs) -> Result {
    let mut jobs = file::read(&args.file)?;
    if !args.output.is_empty() {
        return join::run(jobs, args);
    }
    // A few large jobs share out the cores among their frames.
    let cores = args.work.cores();
    let threads_each = NonZeroUsize::new(if jobs.len() < 4 * cores { cores } else { 1 });
    for job in &mut jobs {
        let work = &mut job.args.writing.work;
        work.threads = work.threads.or(threads_each);
        work.quiet |= args.work.quiet;
    }
    let mut planned = Vec::new();
    for (job, outputs) in jobs.iter().zip(plan(&jobs)?) {
        if args.dry_run || job.args.dry_run {
            outputs.iter().try_for_each(|output| write!(io::stdout(), "{}", output.dry_run()))?;
        } else {
            planned.push((job, outputs));
        }
    }
    if planned.is_empty() {
        return Ok(());
    }
    let (jobs, outputs): (Vec<&Job>, Vec<Vec<Output>>) = planned.into_iter().unzip();
    let frames = outputs
        .iter()
        .flatten()
        .map(|output| output.animation.frame_count())
        .fold(0, u128::saturating_add);
    let results = write_all(outputs, cores, &Progress::new(frames, args.work.quiet));

    let (mut bytes, mut failed) = (0, Vec::new());
    for (job, result) in jobs.iter().zip(results) {
        match result {
            Ok(outputs) => {
                bytes += outputs.iter().map(|written| written.bytes).sum::<u64>();
                outputs.iter().filter_map(|written| written.warning.as_ref()).for_each(warn);
            }
            Err(failure) => {
                failure.within(&job.name).print();
                failed.push(job.name.as_str());
            }
        }
    }
    let all = counted(jobs.len() as u128, "job");
    if !failed.is_empty() {
        return Err(Failure::new(
            format!("{} of {all} failed: {}", failed.len(), failed.join("; ")),
            "any others were written",
        ));
    }
    if !args.work.quiet {
        tell(format_args!("finished {all}: {}, {}", counted(frames, "frame"), DecimalBytes(bytes)));
    }
    Ok(())
}

/// The outputs of each job, all checked.
fn plan(jobs: &[Job]) -> Result<Vec<Vec<Output>>> {
    let (mut owners, mut planned) = (Claims::new(), Vec::new());
    for Job { name, args, inherited } in jobs {
        let mut plan = args.plan(false).map_err(|failure| failure.within(name))?;
        for output in &plan.outputs {
            if output.is_stdout() {
                return Err(Failure::new(
                    format!("{name}: it names no file to write"),
                    "give it one, as in output = \"out.gif\"; a batch does not write to stdout. To join the jobs into one file, give -o",
                ));
            }

            if let Some(owner) = owners.add(&output.destination, name) {
                let cause = format!("{owner} and {name} both write {}", output.destination);
                return Err(Failure::new(
                    cause,
                    "put each key that varies into the output, as in {disks}",
                ));
            }
        }
        // A default is there for whichever entries have a use for it.
        plan.ignored.retain(|flag| {
            !inherited.iter().any(|key| {
                key == flag || *flag == "size" && ["width", "height"].contains(&key.as_str())
            })
        });
        for warning in plan.all_warnings() {
            warn(format_args!("{name}: {warning}"));
        }
        planned.push(plan.outputs);
    }
    for (job, outputs) in jobs.iter().zip(&planned) {
        outputs.iter().try_for_each(Output::check).map_err(|failure| failure.within(&job.name))?;
    }
    Ok(planned)
}

/// The result of each job, in the jobs' order.
fn write_all(
    jobs: Vec<Vec<Output>>,
    workers: usize,
    progress: &Progress,
) -> Vec<Result<Vec<Written>>> {
    let mut results: Vec<_> = jobs.iter().map(|_| Ok(Vec::new())).collect();
    let workers = workers.min(jobs.len());
    let queue = Mutex::new(jobs.into_iter().zip(&mut results));
    let work = || {
        while let Some((outputs, result)) = queue.lock().ok().and_then(|mut queue| queue.next()) {
            *result = outputs.iter().map(|output| output.write(progress)).collect();
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(work);
        }
    });
    drop(queue);
    results
}
