//! The names that Java needs before it will build or run a file.

/// The judge takes only this class, outside any package.
pub const JUDGES_CLASS: &str = "Main";

pub struct Names {
    /// What the file must be called: the public class, if there is one.
    pub file_stem: String,
    /// The class with `main`, with its package.
    pub main_class: String,
}

pub fn names(source: &str) -> Names {
    let code = code_alone(source).replace('{', " { ").replace('}', " } ").replace(';', " ; ");
    let is_separator = |c: char| c.is_whitespace() || "(<".contains(c);
    let words: Vec<&str> = code.split(is_separator).filter(|word| !word.is_empty()).collect();

    let (mut package, mut class, mut public_class, mut mains) = (None, None, None, Vec::new());
    let (mut depth, mut is_public) = (0, false);
    for pair in words.windows(2) {
        match (depth, pair[0], pair[1]) {
            (_, "{", _) => depth += 1,
            (_, "}", _) => depth -= 1,
            (0, "package", name) => package = Some(name),
            (0, "public", _) => is_public = true,
            (0, "class" | "interface" | "enum" | "record", name) => {
                class = Some(name);
                public_class = public_class.or(class.filter(|_| is_public));
            }
            (1, "void", "main") => mains.extend(class),
            _ => {}
        }
    }
    let likeliest = [Some(JUDGES_CLASS), public_class, mains.first().copied()];
    let main = likeliest.into_iter().flatten().find(|class| mains.contains(class));
    let main = main.or(public_class).unwrap_or(JUDGES_CLASS);
    // Whatever else stands there is for the compiler to refuse, and no part of a path.
    let is_name = |word: &&str| word.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
    Names {
        file_stem: public_class.filter(is_name).unwrap_or(JUDGES_CLASS).to_owned(),
        main_class: package.map_or_else(|| main.to_owned(), |package| format!("{package}.{main}")),
    }
}

/// With a space for each comment and literal.
fn code_alone(mut source: &str) -> String {
    const BRACKETS: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    while let Some(c) = source.chars().next() {
        if let Some((open, close)) = BRACKETS.iter().find(|(open, _)| source.starts_with(open)) {
            source = after(&source[open.len()..], close, open == close);
            code.push(' ');
        } else {
            source = &source[c.len_utf8()..];
            code.push(c);
        }
    }
    code
}

/// What follows the first `close`.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut rest = text.chars();
    loop {
        if let Some(rest) = rest.as_str().strip_prefix(close) {
            return rest;
        }
        match rest.next() {
            Some('\\') if has_escapes => _ = rest.next(),
            Some(_) => {}
            None => return "",
        }
    }
}
