//! `mazeways tests`

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use mazeways::front::exam::Test;

use super::{InputArgs, hide_unusable_and_picture, printable, refuse_picture};
use crate::args::NumberStyle;
use crate::catalogue::{errors, notes};
use crate::commands::check::Kind;
use crate::failure::{Failure, Outcome, bad, cause};
use crate::language::note;

#[derive(clap::Args)]
#[command(mut_subcommands(hide_unusable_and_picture))]
#[command(mut_subcommands(|kind| kind.mut_arg("output", |it| it.value_name("DIR"))))]
pub(crate) struct Args {
    #[command(subcommand)]
    kind: Kind<InputArgs, InputArgs>,
}

impl Args {
    pub(crate) fn run(self) -> Outcome {
        let ((job, read, style), inputs) = (self.kind.common(), self.kind.own());
        let mut job = job.clone();
        let Some(folder) = job.output.take().filter(|folder| folder != "-") else {
            return bad(errors::no_folder());
        };
        refuse_picture(&job)?;
        if let Kind::Distance { flags, .. } = &self.kind
            && flags.if_none.is_some()
            && style == NumberStyle::Json
        {
            return bad(errors::none_in_json());
        }
        job.run(None, read.coordinates(), &mut |job| {
            let (exam, seed) = inputs.exam(&self.kind, job)?;
            write(&exam.tests(seed, inputs.cases)?, &folder)
        })
    }
}

/// Writes all the files, or none.
fn write(tests: &[Test], folder: &Path) -> Outcome {
    let digits = tests.len().to_string().len().max(2);
    let path = |number: usize, ending| folder.join(format!("{number:0digits$}.{ending}"));
    let name = |path: &Path| printable(path.as_os_str());
    let mut files = Vec::new();
    for (at, Test { input, expected, .. }) in (1..).zip(tests) {
        files.extend([(path(at, "in"), input.as_bytes()), (path(at, "out"), expected.as_bytes())]);
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return bad(errors::test_exists(name(path)));
    }
    let unwritable =
        |path: &Path, error: io::Error| Failure::Bad(errors::unwritable(name(path), cause(&error)));
    fs::create_dir_all(folder).map_err(|error| unwritable(folder, error))?;
    let mut made = Vec::new();
    for (path, bytes) in &files {
        let file = File::create_new(path).inspect(|_| made.push(path));
        if let Err(error) = file.and_then(|mut file| file.write_all(bytes)) {
            made.into_iter().for_each(|path| drop(fs::remove_file(path)));
            return Err(unwritable(path, error));
        }
    }
    let different = HashSet::<_>::from_iter(tests.iter().map(|it| &it.input)).len();
    if different < tests.len() {
        note(notes::tests_repeat(different));
    }
    for (number, test) in (1..).zip(tests) {
        let file = name(&path(number, "in"));
        test.caution().into_iter().for_each(|caution| note(errors::in_file(&file, caution)));
    }
    Ok(())
}
