//! Reads the next walk in each way that its text allows, and takes a legal reading.

use hashbrown::HashSet;

use super::fault::Judged;
use super::judging::Judging;
use super::marked::MazeCopy;
use super::parts::{told_move, unlabelled};
use super::question::Question;
use super::settings::Direction;
use super::signs::in_english;
use super::target::Target;
use super::unfolding::Unfolding;
use super::walk::{Item, Walk};
use super::{board, source, styles};
use crate::Cell;

/// A walk that is wrapped over lines is read again with each, up to this length.
const MOST_WRAPPED_BYTES: usize = 8 << 10;
/// So much of a list tells whether its items are walks.
const HEAD_LETTERS: usize = 4 << 10;

impl Judging<'_, '_> {
    /// Reads what comes next as a walk on `target`, without passing it. Gives the first legal
    /// reading, or else the likeliest, and whether it is legal. `wanted` is known to be so.
    pub(super) fn walk(
        &mut self,
        target: &Target,
        wanted: Option<&[Cell]>,
    ) -> Judged<Option<(Walk, bool)>> {
        let mut readings = self.spelt_readings(target)?;
        let Some(spelt) = readings.first() else { return Ok(None) };
        let is_legal = |walk: &Walk| {
            walk.flaw.is_none()
                && (wanted == Some(&walk.cells) || target.require_legal(walk).is_ok())
        };
        let (settings, is_spelt_legal) = (self.settings, is_legal(spelt));
        if let Some(maze) = target.maze()
            && (!is_spelt_legal || spelt.item == Item::Move)
            && let Some(copy) = MazeCopy::peek(&mut self.lines, maze, settings)?
            && !(is_spelt_legal && copy.is_like_moves() && target.size().1 > 1)
            && let Some(mut marked) = copy.walk(maze, target, settings)?
        {
            // The top row of a maze, such as `S`, may also be a move.
            let is_spelt = is_spelt_legal
                || copy.is_like_moves()
                || copy.is_like_board(settings)
                || spelt.item == Item::Cell && spelt.flaw.is_none();
            // With more after it, a maze without marks may be an echo of the input.
            marked.is_unread &= self.lines.peek(marked.span)?.is_some();
            let place = if marked.flaw.is_none() || !is_spelt { 0 } else { readings.len() };
            readings.insert(place, marked);
        } else if is_spelt_legal {
            return Ok(Some((readings.swap_remove(0), true)));
        }
        if readings[0].flaw.is_none() && readings[0].span == 1 && readings[0].item != Item::Mark {
            let wrapped = self.wrapped_walk(target, &readings[0])?;
            readings.extend(wrapped);
        }
        let legal = readings.iter().position(is_legal);
        Ok(Some((readings.swap_remove(legal.unwrap_or(0)), legal.is_some())))
    }

    /// The readings of what comes next in every style but that of a marked maze, the likeliest first.
    fn spelt_readings(&mut self, target: &Target) -> Judged<Vec<Walk>> {
        let settings = self.settings;
        let Some(line) = self.lines.peek(0)? else { return Ok(Vec::new()) };
        let mut walk = Walk { lines: vec![line.number], span: 1, ..Walk::default() };
        let is_own = styles::fits_template(&line.text, &settings.spelling);
        let text = &*in_english(&line.text, target.moves());
        // The row of a board has no compass letters alone.
        let is_row =
            || board::is_row(text, target) && !text.chars().all(|c| "NSEWnsew, ".contains(c));
        if !is_own && is_row() {
            walk = board::read(&mut self.lines, target, &settings.spelling)?;
        } else if let Some(list) = source::list(text).filter(|_| !is_own || text.starts_with('[')) {
            let list = list.to_owned();
            return self.listed_readings(list, target, walk);
        } else {
            styles::read(text, target, settings, &mut walk)?;
            // Moves that each name both their cells, as in `(0,0)->(0,1), (0,1)->(0,2)`.
            if let [_, inner @ .., _] = &walk.cells[..]
                && inner.chunks(2).all(|two| two.get(1) == two.first())
                && 2 * text.matches(['>', '→']).count() == walk.cells.len()
                && !inner.is_empty()
            {
                walk.cells.dedup();
            }
            self.add_lone_cells(target, &mut walk)?;
            if walk.cells.len() <= 2
                && let Some(moves) = self.told_moves(target)?
            {
                return Ok(vec![self.completed(moves, target), self.completed(walk, target)]);
            }
        }
        Ok(vec![self.completed(walk, target)])
    }

    /// Reads the list that begins with `text`: cells, moves, or the rows of a board.
    fn listed_readings(
        &mut self,
        mut text: String,
        target: &Target,
        mut walk: Walk,
    ) -> Judged<Vec<Walk>> {
        // A list may be broken over lines. The bound ends one that is never closed.
        let mut open = source::depth(&text);
        while open > 0
            && walk.span / 8 <= target.area()
            && let Some(more) = self.lines.peek(walk.span)?
            && (!more.text.starts_with("[[") || text.ends_with('('))
        {
            open += source::depth(&more.text);
            walk.span += 1;
            text.extend([" ", &more.text]);
        }
        let board = board::from_list(&text, walk.lines[0], target).transpose()?;
        let board = board.map(|board| self.completed(Walk { span: walk.span, ..board }, target));
        // A board of two columns looks like a list of cells.
        if board.is_some() && target.size().1 != 2 {
            return Ok(Vec::from_iter(board));
        }
        let text = in_english(text.trim_end_matches(';'), target.moves());
        styles::read(&text, target, self.settings, &mut walk)?;
        let mut readings = vec![self.completed(walk, target)];
        readings.extend(board);
        readings.sort_by_key(|walk| walk.is_unread);
        Ok(readings)
    }

    /// The walk that goes on over the next lines, if its `first` line leaves it unfinished.
    fn wrapped_walk(&mut self, target: &Target, first: &Walk) -> Judged<Option<Walk>> {
        let settings = self.settings;
        let mut text = String::new();
        if target.has_free_end() || target.is_over(&first.cells) {
            return Ok(None);
        }
        for span in 1.. {
            let Some(line) = self.lines.peek(span - 1)? else { break };
            text.extend([" ", unlabelled(&line.text, &settings.spelling)]);
            if text.len() > MOST_WRAPPED_BYTES {
                break;
            }
            let mut walk = Walk { lines: first.lines.clone(), span, ..Walk::default() };
            styles::read(&in_english(text.trim(), target.moves()), target, settings, &mut walk)?;
            if walk.flaw.is_some() {
                break;
            }
            let walk = self.completed(walk, target);
            if target.is_over(&walk.cells) {
                return Ok(Some(walk));
            }
        }
        Ok(None)
    }

    /// Whether the next two lines each tell a move, and the second goes on from the first.
    pub(super) fn tells_moves(&mut self) -> Judged<bool> {
        let spelling = &self.settings.spelling;
        let Some([_, to]) = self.lines.peek(0)?.and_then(|it| told_move(&it.text, spelling)) else {
            return Ok(false);
        };
        let to = to.to_owned();
        Ok(self
            .lines
            .peek(1)?
            .and_then(|it| told_move(&it.text, spelling))
            .is_some_and(|it| it[0] == to))
    }

    /// The walk that comes next with one move a line, as `(0,0)->(0,1)` and `(0,1)->(0,2)`.
    fn told_moves(&mut self, target: &Target) -> Judged<Option<Walk>> {
        let mut walk = Walk { item: Item::Move, implied: 1, ..Walk::default() };
        // Where a listed path may end anywhere, each of these lines is one.
        let is_listed = matches!(self.questions[self.at], Question::Paths(_));
        if is_listed && target.has_free_end() && !target.has_cycles() || !self.tells_moves()? {
            return Ok(None);
        }
        let may_close = target.is_closed() || self.closed.is_some();
        while let Some(line) = self.lines.peek(walk.span)?
            && let Some(told) = told_move(&line.text, &self.settings.spelling)
        {
            let mut next = Walk::default();
            styles::read(&told.join(" "), target, self.settings, &mut next)?;
            let (&[from, to], Item::Cell) = (&next.cells[..], next.item) else { break };
            walk.cells.extend((walk.span == 0).then_some(from));
            let (first, last) = (walk.cells[0], walk.cells[walk.span]);
            let has_returned = may_close && walk.span > 0 && last == first;
            if has_returned || target.is_over(&walk.cells) && !(may_close && to == first) {
                break;
            }
            walk.lines.push(line.number);
            walk.span += 1;
            if from != last {
                let (from, last) = (target.name(from), target.name(last));
                walk.flaw = Some(format!(
                    "this move begins at {from}, but the one before it ends at {last}"
                ));
                break;
            }
            walk.cells.push(to);
        }
        if self.settings.direction == Direction::FromEnd {
            walk.cells.reverse();
        }
        Ok((walk.span > 1).then_some(walk))
    }

    /// Whether the next line begins a list whose items are whole walks.
    pub(super) fn is_list_of_walks(&mut self, target: &Target) -> Judged<bool> {
        let mut head = String::new();
        for before in 0..4 {
            let Some(line) = self.lines.peek(before)? else { break };
            head.extend(line.text.chars().take(HEAD_LETTERS));
            if !head.starts_with(['[', '{']) {
                return Ok(false);
            } else if source::depth(&head) <= 0 {
                break;
            }
        }
        let (mut list, mut items) = (Unfolding::default(), Vec::new());
        list.feed(&head, 0, &mut items);
        for (_, item) in items.into_iter().chain(list.take()) {
            let mut walk = Walk::default();
            styles::read(&in_english(&item, target.moves()), target, self.settings, &mut walk)?;
            let is_nested = item.starts_with(['[', '{', '('])
                && item[1..].trim_start().starts_with(['[', '{', '(']);
            // A row of a marked maze may begin with the letters of moves, too.
            if is_nested || walk.cells.len() > walk.implied + 1 && !walk.is_unread {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// `walk` with its start, once.
    fn completed(&self, mut walk: Walk, target: &Target) -> Walk {
        if matches!(walk.item, Item::Cell | Item::Step(_)) {
            if self.settings.direction == Direction::FromEnd {
                walk.cells.reverse();
            }
            if let Some(start) = target.left_out_start(&walk.cells) {
                walk.cells.insert(0, start);
                walk.implied = 1;
            }
        }
        target.trim(&mut walk.cells, self.closed.is_some());
        walk
    }

    /// Goes on with a walk that is written one cell a line.
    fn add_lone_cells(&mut self, target: &Target, walk: &mut Walk) -> Judged {
        let is_over = |cells: &[Cell]| match self.settings.direction {
            Direction::FromEnd => {
                cells.len() > target.area() || cells.last().copied() == target.start()
            }
            _ => target.is_over(cells),
        };
        if !is_lone(walk) {
            return Ok(());
        }
        let is_only_walk = self.is_last() && !matches!(self.questions[self.at], Question::Paths(_));
        let may_end_anywhere = target.has_free_end() && !is_only_walk;
        let start = target.start().unwrap_or(walk.cells[0]);
        if may_end_anywhere && !target.has_cycles() && walk.cells[0] != start {
            // With its start left out, this is a whole path.
            return Ok(());
        }
        let mut seen = HashSet::new();
        while !is_over(&walk.cells) {
            let Some((line, cell, is_parted)) = self.lone_cell(target, walk.span)? else { break };
            let mut is_last = false;
            if may_end_anywhere {
                seen.extend(walk.cells.last().copied());
                // The start closes a cycle, unless the next one goes on from it.
                is_last = target.has_cycles()
                    && cell == start
                    && (walk.cells[0] != start
                        || self
                            .lone_cell(target, walk.span + 1)?
                            .is_none_or(|next| next.1 == start || next.2));
                if is_parted || seen.contains(&cell) && !is_last {
                    break;
                }
            }
            walk.cells.push(cell);
            walk.lines.push(line);
            walk.span += 1;
            if is_last {
                break;
            }
        }
        Ok(())
    }

    /// The line after `before` others, if it is one cell: its number, the cell, and whether an
    /// empty line stands above it.
    fn lone_cell(&mut self, target: &Target, before: usize) -> Judged<Option<(u64, Cell, bool)>> {
        let Some(line) = self.lines.peek(before)? else { return Ok(None) };
        let mut next = Walk { span: 1, ..Walk::default() };
        let spelling = &self.settings.spelling;
        let text = styles::after_link(unlabelled(&line.text, spelling), spelling.join.trim());
        styles::read(text, target, self.settings, &mut next)?;
        Ok(is_lone(&next).then(|| (line.number, next.cells[0], line.blanks_above > 0)))
    }
}

/// Whether `walk` has one cell on each of its lines.
fn is_lone(walk: &Walk) -> bool {
    walk.item == Item::Cell && walk.flaw.is_none() && walk.cells.len() == walk.span
}
