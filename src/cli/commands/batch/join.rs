//! `hanoi batch -o`: the jobs as the parts of one file.

use super::{BatchArgs, Job};
use crate::cli::failure::{Failure, Result, warn};
use crate::cli::output::{Destination, Output, write_all};

const USUAL_SIZE: (u32, u32) = (1280, 720);

pub(super) fn run(mut jobs: Vec<Job>, args: &BatchArgs) -> Result {
    for path in &args.output {
        if !Destination::new(path, None).is_ok_and(|(_, format)| format.can_join()) {
            return Err(Failure::new(
                format!("the jobs cannot be joined into `{}`", path.display()),
                "end it in .pptx, .pdf, .html, .mp4, .webm, .vtt or .srt",
            ));
        }
    }
    // A grid would choose a size of its own, so it takes that of the other parts.
    let plain =
        jobs.iter().map(|job| &job.args.look.picture).find(|picture| picture.grid.is_none());
    let size = plain.map(|picture| picture.size().unwrap_or(USUAL_SIZE));
    let (mut wholes, mut warnings) = (Vec::<Output>::new(), Vec::new());
    for Job { name, args: job, .. } in &mut jobs {
        job.output.clone_from(&args.output);
        if job.look.picture.grid.is_some() && job.look.picture.size().is_none() {
            job.look.picture.size = size;
        }
        job.writing.work.threads = args.work.threads;
        let mut plan = job.plan(false).map_err(|failure| failure.within(&name))?;
        // A lecture has settings for each format that it may be written as.
        plan.ignored.clear();
        warnings.extend(plan.all_warnings().map(|warning| format!("{name}: {warning}")));
        let mut earlier = wholes.into_iter();
        let join = |part| match earlier.next() {
            Some(whole) => whole.followed_by(part).map_err(|failure| failure.within(&name)),
            None => Ok(part),
        };
        wholes = plan.outputs.into_iter().map(join).collect::<Result<_>>()?;
    }
    wholes.iter().try_for_each(Output::check)?;
    warnings.iter().for_each(warn);
    let is_dry = args.dry_run || jobs.iter().any(|job| job.args.dry_run);
    write_all(&wholes, is_dry, args.json, args.work.quiet)
}
