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
use crate::cli::flags::{WorkFlags, path};
use crate::cli::output::{Claims, Output, Written, json};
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
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath, value_parser = path(), help_heading = "Arguments")]
    file: PathBuf,

    /// Join the jobs, in order, into this .pptx, .pdf, .html, .mp4, .webm, .vtt or .srt file, and
    /// write none of their own. Repeat it for several
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath, value_parser = path())]
    output: Vec<PathBuf>,

    /// Check the file, print each job's files, frames and length, and write nothing
    #[arg(long)]
    dry_run: bool,

    /// Say on stdout, as JSON, what was written and which jobs failed
    #[arg(long)]
    json: bool,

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
    let outputs = plan(&jobs)?;
    let (dry, planned): (Vec<_>, Vec<_>) =
        jobs.iter().zip(&outputs).partition(|(job, _)| args.dry_run || job.args.dry_run);
    let (mut entries, mut failed) = (Vec::new(), Vec::new());
    for (job, outputs) in dry {
        entries.extend(outputs.iter().map(|output| (output, None, Some(job.name.as_str()))));
    }
    if !args.json {
        entries.iter().try_for_each(|(output, ..)| write!(io::stdout(), "{}", output.dry_run()))?;
    }
    let all_outputs = planned.iter().flat_map(|(_, outputs)| *outputs);
    let frames =
        all_outputs.map(|output| output.animation.frame_count()).fold(0, u128::saturating_add);
    let results = write_on_all_cores(&planned, cores, &Progress::new(frames, args.work.quiet));

    let mut bytes = 0;
    for ((job, outputs), results) in planned.iter().zip(results) {
        for (output, result) in outputs.iter().zip(results) {
            match result {
                Ok(written) => {
                    bytes += written.bytes;
                    written.warning.iter().for_each(warn);
                    entries.push((output, Some(written), Some(&job.name)));
                }
                Err(failure) => {
                    failure.clone().within(&job.name).print();
                    failed.push((job.name.as_str(), failure));
                }
            }
        }
    }
    let printed = if args.json { json::print(&entries, &failed) } else { Ok(()) };
    let all = counted(planned.len(), "job");
    if !failed.is_empty() {
        let names: Vec<&str> = failed.iter().map(|&(name, _)| name).collect();
        return Err(Failure::new(
            format!("{} of {all} failed: {}", names.len(), names.join("; ")),
            "any others were written",
        ));
    }
    printed?;
    if !args.work.quiet && !planned.is_empty() {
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

/// For each job in order, the result of each output up to the first that fails.
fn write_on_all_cores(
    jobs: &[(&Job, &Vec<Output>)],
    workers: usize,
    progress: &Progress,
) -> Vec<Vec<Result<Written>>> {
    let mut results: Vec<Vec<Result<Written>>> = jobs.iter().map(|_| Vec::new()).collect();
    let workers = workers.min(jobs.len());
    let queue = Mutex::new(jobs.iter().zip(&mut results));
    let work = || {
        while let Some(((_, outputs), results)) =
            queue.lock().ok().and_then(|mut queue| queue.next())
        {
            for output in *outputs {
                if results.iter().all(Result::is_ok) {
                    results.push(output.write(progress));
                }
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..workers {
            scope.spawn(work);
        }
    });

    results
}
