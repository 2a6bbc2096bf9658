//! Sharing numbered jobs among threads, and keeping their order.

use std::io;
use std::sync::mpsc;

/// Does each job on some thread, and hands the results to `take` in order. Each thread has a worker
/// of its own, and runs at most `ahead` results ahead, so memory does not grow with the jobs.
pub(crate) fn in_order<
    Job,
    Done: Send,
    Jobs: Iterator<Item = Job>,
    Worker: FnMut(Job) -> Done,
    Failure: From<io::Error>,
>(
    jobs: impl Fn() -> Jobs + Sync,
    [threads, ahead]: [usize; 2],
    new_worker: impl Fn() -> Worker + Sync,
    take: impl FnMut(Done) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let threads = jobs().take(threads).count();
    std::thread::scope(|scope| {
        // Jobs are dealt in turn and collected in turn, so short queues keep the order.
        let start_thread = |first: usize| {
            let (done, queue) = mpsc::sync_channel(ahead);
            let (jobs, new_worker) = (&jobs, &new_worker);
            std::thread::Builder::new().spawn_scoped(scope, move || {
                let mut work = new_worker();
                jobs().skip(first).step_by(threads).try_for_each(|job| done.send(work(job)).ok());
            })?;
            Ok(queue)
        };
        let queues = (0..threads).map(start_thread).collect::<io::Result<Vec<_>>>()?;
        queues.iter().cycle().map_while(|queue| queue.recv().ok()).try_for_each(take)
    })
}

/// Does each job on some thread, and tells `progress` of each. Its error stops the work.
pub(crate) fn each_in_order<Job: Sync, Done: Send>(
    jobs: &[Job],
    threads: usize,
    work: impl Fn(&Job) -> Done + Sync,
    progress: impl Fn() -> io::Result<()>,
) -> io::Result<Vec<Done>> {
    let mut all = Vec::new();
    in_order(
        || jobs.iter(),
        [threads, jobs.len()],
        || &work,
        |done| {
            all.push(done);
            progress()
        },
    )?;
    Ok(all)
}
