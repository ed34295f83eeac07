//! Holds the help complete. The library's `layout` test holds each entry's two languages together.

use std::collections::BTreeSet;
use std::path::Path;

use clap::Command;

use super::help::key;
use crate::catalogue::{COMMANDS, EXAMPLES, FLAGS, HEADINGS, PLACEHOLDERS, VALUES, page_name};

/// Each command with its names.
fn commands() -> Vec<(Vec<String>, Command)> {
    let mut root = super::tree();
    root.build();
    let (mut all, mut next) = (vec![(vec!["mazeways".to_owned()], root)], 0);
    while let Some((names, command)) = all.get(next).cloned() {
        let named = |inner: &Command| [&names[..], &[inner.get_name().to_owned()]].concat();
        all.extend(command.get_subcommands().map(|inner| (named(inner), inner.clone())));
        next += 1;
    }
    all
}

#[test]
fn every_command_flag_and_value_has_its_help() {
    for (names, command) in commands() {
        let names = Vec::from_iter(names.iter().map(String::as_str));
        let page = page_name(&names);
        assert!(COMMANDS.0.iter().any(|entry| entry.0 == page), "{page} is not described");
        assert!(!EXAMPLES.under(&page).is_empty(), "{page} has no example");
        for flag in command.get_arguments() {
            let (key, values) = (key(flag), VALUES.names(flag.get_id().as_str()));
            let heading = flag.get_help_heading().unwrap_or("options");
            assert!(FLAGS.find(&[&names[..], &[&key]].concat()).is_some(), "{page} {key}");
            assert!(HEADINGS.find(&[heading]).is_some(), "{heading}");
            if flag.get_action().takes_values() {
                let name = flag.get_value_names().expect(&key)[0].as_str();
                assert!(name.len() < 4 || PLACEHOLDERS.find(&[name]).is_some(), "{key} {name}");
                for value in flag.get_possible_values() {
                    assert!(values.contains(&value.get_name()), "{key} {}", value.get_name());
                }
            }
        }
    }
}

#[test]
fn every_setting_in_a_catalogue_is_a_flag() {
    let flags = |(_, command): (_, Command)| Vec::from_iter(command.get_arguments().map(key));
    let flags = BTreeSet::from_iter(commands().into_iter().flat_map(flags));
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut paths = vec![own.join("src/catalogue"), own.join("../mazeways/src/message/catalogue")];
    while let Some(path) = paths.pop() {
        if let Ok(folder) = path.read_dir() {
            paths.extend(folder.map(|item| item.unwrap().path()));
            continue;
        }
        for hole in std::fs::read_to_string(&path).unwrap().split("{--").skip(1) {
            let flag = format!("--{}", hole.split([' ', '}']).next().unwrap());
            assert!(flags.contains(&flag), "{} names {flag}", path.display());
        }
    }
}
