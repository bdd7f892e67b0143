#include "dispatch.h"

#include "../games/games.h"
#include "../system/system.h"

#include <errno.h>
#include <string.h>

enum { NAME_WIDTH = 12, SUMMARY_COLUMN = 14 };

static void print_commands(const Command *const *commands) {
	Text help = {0};
	text_add(&help, "%s solver-tools COMMAND [ARGUMENT...]\n\n", translated("usage:"));
	for (int i = 0; commands[i]; i++)
		if (commands[i]->summary)
			add_wrapped(&help, kept("  %-*s", NAME_WIDTH, commands[i]->name), SUMMARY_COLUMN,
				translated(commands[i]->summary));
	say(&help, "\nEach command has --help, and takes --lang ko or --lang en.\n");
	print_text(text_of(&help), stdout);
	text_free(&help);
}

/* The two programs are released together. */
static void print_version(void) {
	Text version = {0};
	ask_solver_about(default_problem()->header, "--version", "", &version);
	printf("solver-tools%s", text_of(&version) + strlen("solver"));
	text_free(&version);
}

/* Skips each --lang that comes before the command's name. */
static const char *const *skip_language(const char *const *arguments) {
	while (*arguments && starts_with(*arguments, "--lang")) {
		const bool value_follows = equals(*arguments, "--lang") && arguments[1];
		if (value_follows)
			arguments++;
		arguments++;
	}
	return arguments;
}

static int run(const Command *const *commands, const char *const *arguments) {
	if (!*arguments)
		die("name a command; see --help");
	for (int i = 0; commands[i]; i++) {
		if (!equals(*arguments, commands[i]->name))
			continue;
		set_speaker(commands[i]->name);
		const Options options = read_options(commands[i], arguments + 1);
		if (!options.help)
			return commands[i]->run(&options);
		if (!commands[i]->summary)
			die("%s is for the project's own scripts, and has no help", commands[i]->name);
		print_help(commands[i]);
		return 0;
	}
	if (equals(*arguments, "--version"))
		print_version();
	else if (equals(*arguments, "--help") || equals(*arguments, "-h"))
		print_commands(commands);
	else
		die("unexpected '%s'; see --help", *arguments);
	return 0;
}

int dispatch(const Command *const *commands, int argc, char **argv) {
	const char *const *arguments = start_system(argv);
	if (argc < 1)
		return 2;
	find_project(arguments[0]);
	read_language(arguments + 1);
	const int status = run(commands, skip_language(arguments + 1));
	exit_if_interrupted();
	const bool is_flushed = fflush(stdout) == 0;
	if (!is_flushed || ferror(stdout)) {
		const int cause = errno;
		die("cannot write the output: %s", describe_error(cause));
	}
	return status;
}
