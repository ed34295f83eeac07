//! A program and all that it starts, which end together.

use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The leader of each family that is running. On Unix it leads a process group.
static LEADERS: Mutex<Vec<u32>> = Mutex::new(Vec::new());

fn leaders() -> MutexGuard<'static, Vec<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// It is ended when it is dropped.
pub(super) struct Family {
    pub(super) leader: Child,
}

impl Family {
    /// The system holds it to somewhat more than this `time` and these `bytes` in a file, even if we
    /// are killed first.
    #[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
    pub(super) fn start(command: &mut Command, time: Duration, bytes: u64) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut leaders = leaders();
        let leader = command.spawn()?;
        leaders.push(leader.id());
        #[cfg(target_os = "linux")]
        for (what, most) in [
            (rlimit::Resource::CPU, time.as_secs().min(1 << 30) + 10),
            (rlimit::Resource::FSIZE, 4 * bytes),
        ] {
            let _ = rlimit::prlimit(leader.id() as i32, what, Some((most, most)), None);
        }
        Ok(Self { leader })
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        let mut leaders = leaders();
        leaders.retain(|&leader| leader != self.leader.id());
        #[cfg(unix)]
        unix::end_group(self.leader.id());
        let _ = self.leader.kill().and_then(|()| self.leader.wait());
        #[cfg(target_os = "linux")]
        orphans::end(&leaders);
    }
}

/// Call before the first program is started.
pub(super) fn prepare() {
    #[cfg(target_os = "linux")]
    orphans::adopt();
    // Crashes would fill the folder with core files.
    #[cfg(target_os = "linux")]
    let _ = rlimit::Resource::CORE.set(0, 0);
    #[cfg(unix)]
    unix::end_all_at_signals();
}

/// Ends every program, just before this process ends. None starts or is reported afterwards.
pub(crate) fn end_all() {
    let leaders = leaders();
    #[cfg(unix)]
    leaders.iter().copied().for_each(unix::end_group);
    #[cfg(target_os = "linux")]
    {
        // A leader leaves its children to us only when it has ended, and its worker may see that first.
        for &leader in leaders.iter() {
            let _ = nix::sys::wait::waitpid(nix::unistd::Pid::from_raw(leader as i32), None);
        }
        orphans::end(&[]);
    }
    std::mem::forget(leaders);
}

#[cfg(unix)]
mod unix {
    use std::io::{IsTerminal, stderr};

    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::Pid;
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use crate::runner::usage;

    pub(super) fn end_group(leader: u32) {
        let _ = killpg(Pid::from_raw(leader as i32), Signal::SIGKILL);
    }

    /// The watch sees to Ctrl-C. A signal that is ignored, as under `nohup`, stays so.
    pub(super) fn end_all_at_signals() {
        let ends_us = |&signal: &i32| {
            !usage::is_ignored(signal).unwrap_or(signal == SIGHUP && !stderr().is_terminal())
        };
        let Ok(mut signals) = Signals::new([SIGHUP, SIGQUIT, SIGTERM].into_iter().filter(ends_us))
        else {
            return;
        };
        let _ = std::thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                super::end_all();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        });
    }
}

/// A process may leave its group. Linux can hand it to us when its parent ends, so it is still found.
#[cfg(target_os = "linux")]
mod orphans {
    use std::sync::OnceLock;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::{Pid, getpgid, getpgrp};

    use crate::runner::usage::children;

    /// The children that we had before. A shell may have left them to us.
    static STRANGERS: OnceLock<Vec<u32>> = OnceLock::new();

    pub(super) fn adopt() {
        STRANGERS.get_or_init(|| children(std::process::id()));
        let _ = nix::sys::prctl::set_child_subreaper(true);
    }

    /// Spares the groups of the `leaders`, and our own.
    pub(super) fn end(leaders: &[u32]) {
        let Some(strangers) = STRANGERS.get() else { return };
        let is_spared =
            |group: Pid| group == getpgrp() || leaders.contains(&(group.as_raw() as u32));
        let mut has_ended_one = true;
        // Each leaves its own children to us.
        while std::mem::take(&mut has_ended_one) {
            for child in children(std::process::id()) {
                let id = Pid::from_raw(child as i32);
                if !strangers.contains(&child)
                    && !leaders.contains(&child)
                    && !getpgid(Some(id)).is_ok_and(is_spared)
                    && kill(id, Signal::SIGKILL).is_ok()
                {
                    has_ended_one |= nix::sys::wait::waitpid(id, None).is_ok();
                }
            }
        }
    }
}
