//! What a user should hear about a question before its answer.

use super::paths::Paths;

impl Paths<'_> {
    /// Says why no path can pass the filters, where that may come as a surprise.
    /// [`Message`](crate::Message) finds the settings that it names.
    pub fn note(&self) -> Option<String> {
        let exits = self.maze.open_exits().count();
        (self.filter.visit_all && exits > 1).then(|| {
            format!(
                "there are {exits} exits and a path ends at the first that it reaches, so none \
                 visits every cell; --to ROW,COL keeps one exit, and --to any frees the end"
            )
        })
    }
}
