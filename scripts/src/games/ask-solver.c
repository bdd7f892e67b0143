/* Runs the solver for the tools, and writes the command that runs it for a user. */
#include "games.h"

/* The shortest word that starts our solver from where the user is. */
static const char *solver_word(void) {
	const char *name = kept("solver%s", SYSTEM.program_suffix);
	const char *ours = real_path(solver_path());
	if (!ours)
		return shell_word(solver_path());
	const char *here = real_path(name);
	if (here && equals(here, ours))
		return SYSTEM.shell == POSIX_SHELL ? "./solver" : ".\\solver";
	const char *on_path = find_program(name);
	if (on_path && equals(real_path(on_path), ours))
		return "solver";
	return shell_word(solver_path());
}

const char *solver_command(const Task *task) {
	const char *command = solver_word();
	if (!equals(task->variant.header, task->problem->header))
		return kept("%s --header %s", command, shell_word(task->variant.header));
	if (equals(task->variant.header, default_problem()->header))
		return command;
	return kept("%s --problem %s", command, task->problem->id);
}

static Result run_solver(const char *header, const char *options, const char *const *paths) {
	List command = {0};
	list_add_all(&command, (const char *[]){solver_path(), "--header", header, NULL});
	list_add_words(&command, options);
	list_add(&command, "--");
	list_add_all(&command, paths);
	Setup setup = {.input = SYSTEM.null_device,
		.output = scratch_path("answers"),
		.errors = scratch_path("complaint")};
	if (equals(paths[0], "-"))
		setup.input = scratch_path("question");
	return run_alone(command.item, setup);
}

Result try_solver(const char *header, const char *options, const char *const *paths, Text *output) {
	const Result run = run_solver(header, options, paths);
	if (succeeded(run))
		load_file(scratch_path("answers"), output);
	return run;
}

void show_refusal(const char *header, const char *options, const char *const *paths) {
	FILE *const before = audience();
	speak_to(stderr);
	const Result run =
		run_solver(header, speaks_korean() ? kept("%s --lang ko", options) : options, paths);
	if (run.ending != EXITED || run.code != BAD_INPUT_STATUS)
		die("the solver failed; this is a fault in the tools");
	Text message = {0};
	load_file(scratch_path("complaint"), &message);
	print_text(text_kept(&message), stderr);
	speak_to(before);
}

void ask_solver(const char *header, const char *options, const char *const *paths, Text *output) {
	if (succeeded(try_solver(header, options, paths, output)))
		return;
	show_refusal(header, options, paths);
	give_up();
}

void ask_solver_about(const char *header, const char *options, const char *text, Text *output) {
	save_string(scratch_path("question"), text);
	ask_solver(header, options, (const char *[]){"-", NULL}, output);
}

bool holds_cases(const char *header, const char *path) {
	const Result run = run_solver(header, "--plain", (const char *[]){path, NULL});
	return succeeded(run) && size_of_file(scratch_path("answers")) > 0;
}
