/* Prints a command's --help. */
#include "../running/running.h"
#include "../system/system.h"
#include "options-table.h"

enum { MARGIN = 2, HELP_COLUMN = 24 };

static void add_row(Text *help, const char *name, const char *meaning) {
	add_wrapped(
		help, kept("%*s%-*s", MARGIN, "", HELP_COLUMN - MARGIN, name), HELP_COLUMN, meaning);
}

static void add_option(Text *help, const OptionRow *option) {
	const char *name = kept("%s %s", option->name, option->value ? option->value : "");
	if (option->help)
		add_row(help, name, translated(option->help));
	else
		add_row(help, name, said("%s, or a game's name", list_problems()));
}

void print_help(const Command *command) {
	Text help = {0};
	const char *label = translated("usage:");
	for (const char *const *usage = command->usage; *usage; usage++) {
		text_add(&help, "%s %s %s\n", label, command->name, *usage);
		label = translated("   or:");
	}
	for (const char *const *paragraph = command->about; *paragraph; paragraph++)
		add_wrapped(&help, "\n", 0, translated(*paragraph));
	text_add(&help, "\n");
	if (command->takes_solution)
		add_row(&help, "SOLUTION",
			said("one source file (%s), or a command with its arguments", list_suffixes()));
	for (OptionName option = PROBLEM; option < OPTION_NAMES; option++)
		if (takes_option(command, option))
			add_option(&help, &OPTIONS[option]);
	add_wrapped(&help, "\n", 0, translated(command->statuses));
	print_text(text_of(&help), stdout);
	text_free(&help);
}
