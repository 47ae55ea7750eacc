fn main() -> std::process::ExitCode {
    mazescope::main()
}
