//! What Linux's control groups leave of their memory, as in a container or a Slurm job.
//!
//! `sysinfo` will not do: it counts cached files as used, so a group that has read much seems full.

use std::fs;
use std::path::Path;

/// The names that one version of control groups uses.
struct Version {
    /// Its name in `/proc/self/cgroup`, and its folder in `/sys/fs/cgroup`.
    controller: &'static str,
    limit: &'static str,
    usage: &'static str,
    /// The keys in `memory.stat` of what the kernel gives back on demand. Shared memory is in none.
    caches: &'static [&'static str],
}

const VERSIONS: [Version; 2] = [
    Version {
        controller: "memory",
        limit: "memory.limit_in_bytes",
        usage: "memory.usage_in_bytes",
        caches: &["total_active_file", "total_inactive_file"],
    },
    Version {
        controller: "",
        limit: "memory.max",
        usage: "memory.current",
        caches: &["active_file", "inactive_file", "slab_reclaimable"],
    },
];

/// The least that is left in any group that holds this process; `None` if none has a limit.
pub(crate) fn free_memory() -> Option<u64> {
    least_free(&fs::read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup"))
}

fn least_free(memberships: &str, mount: &Path) -> Option<u64> {
    let in_hierarchy = |line: &str| {
        let (controller, group) = line.split_once(':')?.1.split_once(":/")?;
        let version = VERSIONS.iter().find(|version| version.controller == controller)?;
        // The limit is often that of an outer group. A container may see its own only as the root.
        let folders = Path::new(group).ancestors().map(|group| mount.join(controller).join(group));
        folders.filter_map(|folder| version.free_in(&folder)).min()
    };
    memberships.lines().filter_map(in_hierarchy).min()
}

impl Version {
    fn free_in(&self, folder: &Path) -> Option<u64> {
        let text = |name| fs::read_to_string(folder.join(name)).unwrap_or_default();
        let number = |text: &str| text.trim().parse::<u64>().ok();
        let limit = number(&text(self.limit))?;
        let cached = text("memory.stat")
            .lines()
            .filter_map(|line| line.split_once(' ').filter(|(key, _)| self.caches.contains(key)))
            .filter_map(|(_, bytes)| number(bytes))
            .sum();
        let used = number(&text(self.usage)).unwrap_or(0).saturating_sub(cached);
        Some(limit.saturating_sub(used))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn free(memberships: &str, files: &[(&str, &str)]) -> Option<u64> {
        let mount = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let file = mount.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, format!("{text}\n")).unwrap();
        }
        least_free(memberships, mount.path())
    }

    #[test]
    fn cached_files_are_free_and_shared_memory_is_not() {
        let stat = "anon 300\nfile 690\nshmem 100\nactive_file 400\ninactive_file 190";
        let files = [("memory.max", "1000"), ("memory.current", "990"), ("memory.stat", stat)];
        assert_eq!(free("0::/\n", &files), Some(600));
    }

    #[test]
    fn other_tasks_of_a_job_use_up_its_limit() {
        let job = [("job/memory.max", "1000"), ("job/memory.current", "900")];
        for (limit, left) in [("max", 100), ("500", 100), ("50", 40)] {
            let task = [("job/task/memory.max", limit), ("job/task/memory.current", "10")];
            assert_eq!(free("0::/job/task\n", &[job, task].concat()), Some(left));
        }
    }

    #[test]
    fn a_container_of_version_1_sees_its_group_as_the_root() {
        let files = [
            ("memory/memory.limit_in_bytes", "1000"),
            ("memory/memory.usage_in_bytes", "800"),
            ("memory/memory.stat", "active_file 1\ntotal_active_file 50\ntotal_inactive_file 250"),
        ];
        assert_eq!(free("5:cpu,cpuacct:/\n4:memory:/docker/a:b\n0::/\n", &files), Some(500));
    }

    #[test]
    fn a_full_group_is_not_one_without_a_limit() {
        assert_eq!(free("0::/", &[("memory.max", "1000"), ("memory.current", "1001")]), Some(0));
        assert_eq!(free("0::/", &[("memory.max", "max"), ("memory.current", "1001")]), None);
    }
}
