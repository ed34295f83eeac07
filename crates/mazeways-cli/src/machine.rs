//! What the machine, and the limits of this process, leave for the work.

use std::num::NonZeroU64;
use std::process::Command;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

/// The addresses that a thread takes before it holds anything: its stack and some more.
const ADDRESSES_PER_THREAD: u64 = 3 << 20;
/// The threads that wait for Ctrl-C and the deadline.
const WATCHING_THREADS: u64 = 2;
/// Assumed where the system does not say.
const USUAL_MEMORY: u64 = 4 << 30;

pub(crate) struct Machine {
    /// How many to count on, unless that is one per core.
    pub(crate) threads: Option<usize>,
    /// What is left under `ulimit -v` and `ulimit -d`, if either is set.
    addresses: Option<u64>,
}

impl Machine {
    pub(crate) fn measure(threads: Option<NonZeroU64>) -> Self {
        let limit = address_limit();
        if threads.is_none() && limit.is_none() {
            return Self { threads: None, addresses: None };
        }
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        let left = limit.map(|limit| limit.saturating_sub(Usage::now().addresses));
        // Threads may take a quarter of the addresses.
        let affordable = left.map_or(cores, |left| left / 4 / ADDRESSES_PER_THREAD);
        let threads = threads.map_or(cores, u64::from).min(cores).min(affordable).max(1);
        let stacks = (threads + WATCHING_THREADS) * ADDRESSES_PER_THREAD;
        let addresses = left.map(|left| left.saturating_sub(stacks));
        Self { threads: Some(threads as usize), addresses }
    }

    /// The limit that was `asked` for, or half of what is free. Past the address space the process
    /// would abort, so that bounds either.
    pub(crate) fn memory(&self, asked: Option<u64>) -> u64 {
        let memory = asked.unwrap_or_else(|| Usage::now().free / 2);
        memory.min(self.addresses.map_or(u64::MAX, |left| left / 2))
    }
}

/// The memory that work may take in this process, given the limit that was `asked` for.
pub fn memory_limit(asked: Option<u64>) -> u64 {
    Machine::measure(None).memory(asked)
}

/// The bytes of a size such as `512M`.
pub fn parse_bytes(text: &str) -> Result<u64, &'static str> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&name| name == unit);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => {
            Ok((number * (1u64 << (10 * power)) as f64) as u64)
        }
        _ => Err("expected a size such as 512M or 4G"),
    }
}

/// glibc reserves 64 MiB of addresses for each thread's heap, at a time of its own choosing. Where
/// addresses are limited, this starts the command again with one heap for all.
pub(crate) fn share_one_heap(this_program: impl FnOnce() -> Option<Command>) {
    if cfg!(all(target_os = "linux", target_env = "gnu"))
        && address_limit().is_some()
        && std::env::var_os("MALLOC_ARENA_MAX").is_none()
        && let Some(mut again) = this_program()
    {
        again.env("MALLOC_ARENA_MAX", "1");
        // It returns only if it fails, and then this process will have to do.
        #[cfg(unix)]
        let _ = std::os::unix::process::CommandExt::exec(&mut again);
    }
}

struct Usage {
    /// In the machine, or in the control group of this process if that has less.
    free: u64,
    /// Those that this process has taken.
    addresses: u64,
}

impl Usage {
    fn now() -> Self {
        let (Ok(mut system), Ok(own)) = (System::new(), sysinfo::get_current_pid()) else {
            return Self { free: USUAL_MEMORY, addresses: 0 };
        };
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
        let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, memory);
        let process = system.process(own);
        let groups = [system.cgroup_limits(), process.and_then(|process| process.cgroup_limits())];
        let limits = groups.into_iter().flatten().map(|limits| limits.total_memory);
        let free = limits.fold(system.available_memory(), u64::min);
        Self {
            free: if free > 0 { free } else { USUAL_MEMORY },
            addresses: process.map_or(0, |process| process.virtual_memory()),
        }
    }
}

#[cfg(target_os = "linux")]
fn address_limit() -> Option<u64> {
    let limits = [rlimit::Resource::AS, rlimit::Resource::DATA].map(|limit| limit.get_soft().ok());
    limits.into_iter().flatten().min().filter(|&bytes| bytes != rlimit::INFINITY)
}

#[cfg(not(target_os = "linux"))]
fn address_limit() -> Option<u64> {
    None
}
