//! What the machine, and the limits of this process, leave for the work.

use std::num::NonZeroU64;
use std::process::Command;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::catalogue::errors;
use crate::control_group;

/// The addresses that a thread takes before it holds anything: its stack and some more.
const ADDRESSES_PER_THREAD: u64 = 3 << 20;
/// The threads that wait for Ctrl-C and the deadline.
const WATCHING_THREADS: u64 = 2;
/// Assumed where the system does not say.
const USUAL_MEMORY: u64 = 4 << 30;
/// A group that seems full may still swap, so small questions are always tried.
const LEAST_MEMORY: u64 = 4 << 20;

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
        let left = limit.map(|limit| limit.saturating_sub(addresses_taken().unwrap_or(0)));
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
        let memory = asked.unwrap_or_else(|| (free_memory() / 2).max(LEAST_MEMORY));
        memory.min(self.addresses.map_or(u64::MAX, |left| left / 2))
    }
}

/// The memory that work may take in this process, given the limit that was `asked` for.
pub fn memory_limit(asked: Option<u64>) -> u64 {
    Machine::measure(None).memory(asked)
}

/// The bytes of a size such as `512M`.
pub fn parse_bytes(text: &str) -> mazeways::Result<u64> {
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.strip_suffix("IB").or(unit.strip_suffix('B')).unwrap_or(unit);
    let power = ["", "K", "M", "G", "T"].iter().position(|&name| name == unit);
    match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) if number > 0.0 => {
            Ok((number * (1u64 << (10 * power)) as f64) as u64)
        }
        _ => Err(mazeways::Error::Invalid(errors::expected_bytes())),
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

/// What is free in the machine, or in the control groups of this process if they have less.
fn free_memory() -> u64 {
    let in_machine = System::new().ok().map(|mut system| {
        system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
        system.available_memory()
    });
    let in_machine = in_machine.filter(|&bytes| bytes > 0).unwrap_or(USUAL_MEMORY);
    in_machine.min(control_group::free_memory().unwrap_or(u64::MAX))
}

/// The addresses that this process has taken.
fn addresses_taken() -> Option<u64> {
    let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, memory);
    Some(system.process(own)?.virtual_memory())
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
