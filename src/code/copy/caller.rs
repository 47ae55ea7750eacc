//! Turns a bare function into a program, which calls it with the arguments on standard input.

use super::Edits;
use crate::code::tokens::Tokens;
use crate::code::{Argument, Language, SearchFunction};

/// What practice sites include. In C++, `mazescope_caller.hpp` does that.
const C_HEADERS: [&str; 6] = ["limits", "math", "stdbool", "stdio", "stdlib", "string"];
const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; ";

/// Returns the function's name, after its class and a dot if it has one.
pub(super) fn add(tokens: &Tokens, function: &SearchFunction, edits: &mut Edits) -> String {
    let (mut class, end) = (function.class.as_deref(), tokens.source.len());
    match tokens.language {
        Language::Python => {}
        Language::C => {
            let includes = C_HEADERS.map(|header| format!("#include <{header}.h>\n"));
            edits.insert(0, includes.concat() + "#line 1\n");
            edits.insert(
                end,
                format!("\nint main(void) {{ {}; return 0; }}\n", call_in_c(function)),
            );
        }
        Language::Cpp => {
            let owner = class.map_or(String::new(), |class| format!("{class}::"));
            edits.insert(
                end,
                format!("\nint main() {{ mazescope::call(&{owner}{}); }}\n", function.name),
            );
        }
        Language::Java => {
            let end_of_statement = |first: usize| {
                let last = (first..tokens.all().end).find(|&at| tokens.text(at) == ";");
                last.map_or(0, |last| tokens.bytes(&(last..last + 1)).end)
            };
            let after_package = if tokens.text(0) == "package" { end_of_statement(0) } else { 0 };
            edits.insert(after_package, JAVA_IMPORTS);
            if class.is_none() {
                let last_import = tokens.all().rfind(|&at| tokens.text(at) == "import");
                edits.insert(
                    last_import.map_or(after_package, end_of_statement),
                    "class Solution { ",
                );
                edits.insert(end, "\n}\n");
                class = Some("Solution");
            }
        }
    }
    if matches!(tokens.language, Language::C | Language::Cpp) {
        for at in tokens.all().filter(|&at| tokens.has_at(at, &["main", "("])) {
            edits.replace(tokens.bytes(&(at..at + 1)), "mazescope_own_main");
        }
    }
    class.map_or(function.name.clone(), |class| format!("{class}.{}", function.name))
}

fn call_in_c(function: &SearchFunction) -> String {
    let mut values = Vec::new();
    for (at, (argument, type_name)) in function.arguments.iter().zip(&function.types).enumerate() {
        let cell_type = type_name.split(['[', '*']).next().unwrap_or_default();
        // In `int[][N]`, the width is the last subscript.
        let width = type_name.strip_suffix(']').and_then(|rest| Some(rest.rsplit_once('[')?.1));
        values.push(match (argument, width) {
            (Argument::Grid(_), Some(width)) if !type_name.contains('*') => {
                format!("mazescope_array({at}, sizeof({cell_type}), {width})")
            }
            (Argument::Grid(_), _) => format!("mazescope_rows({at}, sizeof({cell_type}))"),
            (Argument::Widths | Argument::Cell { .. }, _) if cell_type == "int" => {
                format!("mazescope_list({at})")
            }
            (Argument::Cell { .. }, _) => {
                let type_name = type_name.replace("struct", "struct ");
                format!("({type_name}){{mazescope_value({at}, 0), mazescope_value({at}, 1)}}")
            }
            _ => format!("mazescope_value({at}, 0)"),
        });
    }
    let call = format!("{}({})", function.name, values.join(", "));
    match function.result.as_str() {
        "void" => call,
        "bool" => format!("mazescope_print_truth({call})"),
        _ => format!("mazescope_print_number({call})"),
    }
}
