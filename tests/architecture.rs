//! The rules about imports that `docs/architecture.md` states.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module may import only those of later rows.
const LAYERS: [&str; 14] = [
    "hooks",
    "app cli",
    "wording",
    "flaw judge",
    "design format picture",
    "art",
    "screenshot",
    "drawing",
    "solver",
    "puzzle",
    "disk",
    "file_error",
    "extension quoting",
    "random",
];

type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each imported name stands for, as it was written.
    names: BTreeMap<String, ModulePath>,
    /// Every path in the code, but for those that it only passes on with `pub use`.
    paths: Vec<ModulePath>,
}

impl Module {
    fn parse(source: &str) -> Self {
        let (source, _) = source.split_once("mod tests {").unwrap_or((source, ""));
        let lines = source.lines().filter(|line| !line.trim().starts_with("//"));
        let code = lines.collect::<Vec<_>>().join("\n");
        let mut module = Self::default();
        for statement in code.split(';') {
            let import = statement.split_once("use ").filter(|(before, _)| {
                let start = before.rsplit('\n').next().unwrap_or_default().trim();
                ["", "pub", "pub(crate)", "pub(super)"].contains(&start)
            });
            let Some((before, tree)) = import else {
                let words = statement.split(|c: char| !c.is_alphanumeric() && !"_:".contains(c));
                let paths = words.map(|word| word.split("::").map(String::from).collect());
                module.paths.extend(paths.collect::<BTreeSet<ModulePath>>());
                continue;
            };
            for (name, path) in leaves(tree) {
                if !before.contains("pub") {
                    module.paths.push(path.clone());
                }
                module.names.insert(name, path);
            }
        }
        module
    }
}

/// The name and the path of each leaf of `a::{b, c::{self, D as E}}`.
fn leaves(tree: &str) -> Vec<(String, ModulePath)> {
    let mut leaves = Vec::new();
    let mut prefixes = vec![String::new()];
    for piece in tree.split_inclusive(['{', '}', ',']) {
        let own = piece.trim_end_matches(['{', '}', ',']).trim();
        let whole = prefixes.concat() + own;
        if piece.ends_with('{') {
            prefixes.push(own.to_owned());
        } else if !own.is_empty() {
            let (path, alias) = whole.split_once(" as ").unwrap_or((&whole, ""));
            let path = path.trim_end_matches("::self").split("::");
            let path: ModulePath = path.map(String::from).collect();
            let name = if alias.is_empty() {
                &path[path.len() - 1]
            } else {
                alias
            };
            leaves.push((name.to_owned(), path));
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    leaves
}

struct Crate(BTreeMap<ModulePath, Module>);

impl Crate {
    fn read() -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[]);
        modules
    }

    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).expect("a folder of the source") {
            let file = entry.expect("a file of the source").path();
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            let path = match &*name {
                "tests" | "bin" | "main" => continue,
                "mod" | "lib" => parent.to_vec(),
                name => [parent, &[name.to_owned()]].concat(),
            };
            if file.is_dir() {
                self.add_folder(&file, &path);
            } else {
                let source = fs::read_to_string(file).expect("text");
                self.0.insert(path, Module::parse(&source));
            }
        }
    }

    /// The module that defines what the path names, and whether it names that module itself.
    fn resolve(&self, from: &[String], path: &[String]) -> (ModulePath, bool) {
        let Some((first, rest)) = path.split_first() else {
            return (from.to_vec(), true);
        };
        let child = [from, std::slice::from_ref(first)].concat();
        match (first.as_str(), self.0[from].names.get(first)) {
            ("crate", _) => self.resolve(&[], rest),
            ("super", _) => self.resolve(&from[..from.len() - 1], rest),
            (_, imported)
                if self.0.contains_key(&child) && (imported.is_none() || !rest.is_empty()) =>
            {
                self.resolve(&child, rest)
            }
            (_, Some(imported)) if imported.len() > 1 && imported != path => {
                self.resolve(from, &[imported, rest].concat())
            }
            _ => (from.to_vec(), false),
        }
    }

    /// For each module, those that define what it uses.
    fn imports(&self) -> BTreeMap<String, BTreeSet<String>> {
        let imports_of = |(own, module): (&ModulePath, &Module)| {
            let resolved = module.paths.iter().map(|path| self.resolve(own, path));
            let others = resolved.filter(|(other, is_module)| !is_module && other != own);
            let others = others.map(|(other, _)| other.join("::"));
            (own.join("::"), others.collect())
        };
        self.0.iter().map(imports_of).collect()
    }
}

/// The shortest way from a module back to itself.
fn circle<'a>(start: &'a str, imports: &'a BTreeMap<String, BTreeSet<String>>) -> Option<String> {
    let mut ways = vec![vec![start]];
    let mut seen = BTreeSet::new();
    while !ways.is_empty() {
        let way = ways.remove(0);
        for next in &imports[way[way.len() - 1]] {
            if next == start {
                return Some(way.join(" > "));
            }
            if seen.insert(next) {
                ways.push([&way[..], &[next]].concat());
            }
        }
    }
    None
}

#[test]
fn no_imports_go_round_in_a_circle() {
    let imports = Crate::read().imports();
    assert!(imports["app::state::apply"].contains("app::state::action"));
    let circles: Vec<String> = imports
        .keys()
        .filter_map(|start| circle(start, &imports))
        .collect();
    assert!(circles.is_empty(), "\n{}", circles.join("\n"));
}

#[test]
fn imports_point_down_the_layers() {
    let part = |module: &str, depth| module.split("::").nth(depth).unwrap_or_default().to_owned();
    let layer = |name: &str| {
        LAYERS
            .iter()
            .position(|row| row.split(' ').any(|own| own == name))
    };
    let mut faults = Vec::new();
    for (module, others) in Crate::read().imports() {
        for other in others.iter().filter(|_| !module.is_empty()) {
            let tops = [&module, other].map(|module| part(module, 0));
            let parts = [&module, other].map(|module| part(module, 1));
            let is_allowed = match (&tops[0][..], &parts[0][..], &parts[1][..]) {
                _ if tops[0] != tops[1] => {
                    layer(&tops[0]).is_some_and(|own| Some(own) < layer(&tops[1]))
                }
                ("app", "state", "ui" | "system")
                | ("app", "ui", "system")
                | ("app", "system", "ui") => false,
                _ => true,
            };
            if !is_allowed {
                faults.push(format!("{module} > {other}"));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
