use super::*;
use crate::judge::ExpectedAlgorithm;
use crate::maze::Maze;

/// The input for one maze, in the first format that a sample suggests.
fn input_as_in(sample: &str) -> Result<String, String> {
    let setup =
        CheckSetup { sample: Some(sample.to_owned()), ..CheckSetup::new(ExpectedAlgorithm::Bfs) };
    let maze: Maze = "S#..\n...G".parse().unwrap();
    Ok(routes(None, &setup)?[0].formats[0].text(&maze))
}

#[test]
fn another_maze_is_written_as_the_sample_is() {
    for (sample, input) in [
        ("2 3\n0 1 0\n0 0 0\n", "2 4\n0 1 0 0\n0 0 0 0\n"),
        ("3 2\n.#.\n...\n", "4 2\n.#..\n....\n"),
        ("2 3\nS#.\n..T\n", "2 4\nS#..\n...T\n"),
        ("2 3\n1 1 2 3\n.#.\n...\n", "2 4\n1 1 2 4\n.#..\n....\n"),
        ("2\n2 3\nS#.\n..T\n2 2\nS.\n#T\n", "1\n2 4\nS#..\n...T\n"),
        ("2 3 1\n1 1 2 3\n1 2\n", "2 4 1\n1 1 2 4\n1 2\n"),
    ] {
        assert_eq!(input_as_in(sample).unwrap(), input, "{sample}");
    }
}

#[test]
fn neither_rows_of_digits_nor_the_goal_are_taken_for_sizes() {
    let sample = SampleText::read("3\n001\n101\n100\n1 1 3 3\n").unwrap().unwrap();
    let formats = sample::formats(&sample, &CheckSetup::new(ExpectedAlgorithm::Bfs));
    assert_eq!(formats[0].template, "{h}\n{grid}\n{sr1} {sc1} {gr1} {gc1}");
}

#[test]
fn a_sample_as_people_save_it_reads_as_a_clean_one() {
    for clean in ["2 3\n0 1 0\n0 0 0\n", "2 3 1\n1 1 2 3\n1 2\n"] {
        for saved in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " \n"),
            clean.replace(' ', "\u{a0}"),
            clean.trim_end().to_owned(),
            format!("\u{feff}{clean}"),
            format!("\n{clean}\n\n"),
        ] {
            assert_eq!(input_as_in(&saved), input_as_in(clean), "{saved:?}");
        }
    }
}

#[test]
fn a_sample_with_no_maze_or_past_the_limit_is_refused() {
    assert!(input_as_in("12\n").unwrap_err().contains("holds no grid"));
    assert!(input_as_in(&"..#\n".repeat(300)).unwrap_err().contains("200 lines"));
}
