//! Reads a crate's modules from their tokens, and follows each path to the module that defines it.
//! Tokens, unlike a syntax tree, also show the paths inside macro calls.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

type Path = Vec<String>;

const ITEM_KEYWORDS: [&str; 8] =
    ["const", "enum", "fn", "mod", "static", "struct", "trait", "type"];

#[derive(Default)]
pub(crate) struct Module {
    pub(crate) file: String,
    /// Whether it does more than declare modules and import.
    pub(crate) has_code: bool,
    pub(crate) has_public_item: bool,
    pub(crate) extends_maze: bool,
    defined: BTreeSet<String>,
    /// Each imported name with its path. The name of a glob is `*`.
    imports: Vec<(String, Path)>,
    inline_paths: Vec<Path>,
}

/// The modules by their path from the crate's root, less attributes, docs and `#[cfg(test)]` items.
pub(crate) struct Sources(pub(crate) BTreeMap<Path, Module>);

impl Sources {
    /// `read` gives the text of a file under `src`, if there is one.
    pub(crate) fn new(read: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.load(Vec::new(), "lib.rs", read("lib.rs").unwrap().parse().unwrap(), read);
        sources
    }

    fn load(
        &mut self,
        path: Path,
        file: &str,
        stream: TokenStream,
        read: &dyn Fn(&str) -> Option<String>,
    ) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in shipped(stream).split_inclusive(ends_item) {
            let words: Vec<String> = item.iter().map(word).collect();
            let words: Vec<&str> = words.iter().map(String::as_str).collect();
            let (["pub", "(", bare @ ..] | ["pub", bare @ ..] | bare) = &words[..];
            match (bare, item.last()) {
                (["mod", name, _], last) => {
                    let child = [&path[..], &[(*name).to_owned()]].concat();
                    module.has_public_item |= words.starts_with(&["pub", "mod"]);
                    if let Some(TokenTree::Group(body)) = last {
                        self.load(child, file, body.stream(), read);
                        continue;
                    }
                    let stem = child.join("/");
                    let files = [format!("{stem}.rs"), format!("{stem}/mod.rs")];
                    let found = files.iter().find_map(|file| Some((file, read(file)?)));
                    let (file, text) = found.unwrap_or_else(|| panic!("no file for {stem}"));
                    self.load(child, file, text.parse().unwrap(), read);
                    continue;
                }
                (["use", ..] | [";"], _) => {}
                _ => module.has_code = true,
            }
            module.extends_maze |= matches!(bare, ["impl", .., "Maze", "{"]);
            let named = bare.windows(2).filter(|pair| ITEM_KEYWORDS.contains(&pair[0]));
            module.defined.extend(named.map(|pair| pair[1].to_owned()));
            module.scan(item);
        }
        self.0.insert(path, module);
    }

    /// Each item of the crate that a module names, after the module that defines it.
    pub(crate) fn uses<'a>(&'a self, path: &'a Path) -> impl Iterator<Item = (Path, &'a str)> {
        let module = &self.0[path];
        let named = module.imports.iter().map(|(_, import)| import).chain(&module.inline_paths);
        named.filter_map(|named| Some((self.resolve(path, named, 0)?.0, named.last()?.as_str())))
    }

    /// The module that `path` leads to, and whether it goes on to an item there. `None` for what
    /// is outside the crate.
    fn resolve(&self, from: &Path, path: &[String], depth: usize) -> Option<(Path, bool)> {
        let Some((name, rest)) = path.split_first() else { return Some((from.clone(), false)) };
        let module = &self.0[from];
        let child = [&from[..], &path[..1]].concat();
        let next = match name.as_str() {
            "crate" => Vec::new(),
            "self" => from.clone(),
            "super" => from.split_last()?.1.to_vec(),
            _ if self.0.contains_key(&child) => child,
            _ if module.defined.contains(name) => return Some((from.clone(), true)),
            // Globs may lead to each other without end.
            _ if depth > 8 => return None,
            _ => {
                let exact = module.imports.iter().filter(|(alias, _)| alias == name);
                let globs = module.imports.iter().filter(|(alias, _)| alias == "*");
                let through_globs = globs.map(|(_, glob)| [glob, &path[..1]].concat());
                let mut candidates = exact.map(|(_, import)| import.clone()).chain(through_globs);
                match candidates.find_map(|import| self.resolve(from, &import, depth + 1))? {
                    (module, false) => module,
                    item => return Some(item),
                }
            }
        };
        // An item that a macro defines is seen only by its users.
        let by_macro = (!rest.is_empty() && depth == 0).then(|| (next.clone(), true));
        self.resolve(&next, rest, depth).or(by_macro.filter(|_| self.0[&next].has_code))
    }
}

impl Module {
    fn scan(&mut self, tokens: &[TokenTree]) {
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            let following = |by: usize| tokens.get(at + by).map(word).unwrap_or_default();
            let mut len = 1;
            match token {
                TokenTree::Group(group) => self.scan(&shipped(group.stream())),
                TokenTree::Ident(name) if name == "pub" => {
                    let next = following(1);
                    self.has_public_item |= next == "use" || ITEM_KEYWORDS.contains(&&next[..]);
                }
                TokenTree::Ident(name) if name == "use" && following(1) != "<" => {
                    len = tokens[at..].iter().take_while(|token| word(token) != ";").count();
                    self.import(Vec::new(), &tokens[at + 1..at + len]);
                }
                TokenTree::Ident(name) => {
                    let mut path = vec![name.to_string()];
                    while following(len) == ":"
                        && following(len + 1) == ":"
                        && let Some(TokenTree::Ident(segment)) = tokens.get(at + len + 2)
                    {
                        path.push(segment.to_string());
                        len += 3;
                    }
                    if path.len() > 1 {
                        self.inline_paths.push(path);
                    }
                }
                _ => {}
            }
            at += len;
        }
    }

    fn import(&mut self, mut path: Path, tree: &[TokenTree]) {
        for (at, token) in tree.iter().enumerate() {
            match (token, word(token).as_str()) {
                (TokenTree::Group(group), _) => {
                    let branches = shipped(group.stream());
                    let branches = branches.split(|token| word(token) == ",");
                    for branch in branches.filter(|branch| !branch.is_empty()) {
                        self.import(path.clone(), branch);
                    }
                    return;
                }
                (_, "as") => return self.imports.push((word(&tree[at + 1]), path)),
                (_, "*") => return self.imports.push(("*".to_owned(), path)),
                (_, ":") => {}
                (_, "self") if !path.is_empty() => {}
                (_, segment) => path.push(segment.to_owned()),
            }
        }
        self.imports.extend(path.last().cloned().map(|name| (name, path)));
    }
}

/// A token's text; for a group, its opening bracket.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(group) => match group.delimiter() {
            Delimiter::Brace => "{",
            Delimiter::Bracket => "[",
            _ => "(",
        }
        .to_owned(),
        _ => token.to_string(),
    }
}

fn ends_item(token: &TokenTree) -> bool {
    matches!(word(token).as_str(), ";" | "{")
}

/// The tokens without attributes, which include doc comments, and without `#[cfg(test)]` items.
fn shipped(stream: TokenStream) -> Vec<TokenTree> {
    let mut tokens = stream.into_iter();
    let mut kept = Vec::new();
    while let Some(token) = tokens.next() {
        if word(&token) != "#" {
            kept.push(token);
        } else if let Some(attribute) = tokens.find(|token| word(token) == "[")
            && attribute.to_string().replace(' ', "") == "[cfg(test)]"
        {
            tokens.find(ends_item);
        }
    }
    kept
}
