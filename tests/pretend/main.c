/* usage: pretend stress|diagnose ... */
#include "pretend.h"

int main(int argc, char **argv) {
	static const Command *const COMMANDS[] = {&PRETEND_STRESS, &PRETEND_DIAGNOSE, NULL};
	return run_command_line(COMMANDS, argc, argv);
}

const char *value_of(const char *word, const char *key) {
	return starts_with(word, kept("%s=", key)) ? word + strlen(key) + 1 : NULL;
}

const Mistake *mistake_named(const Task *task, const char *name) {
	const Mistakes mistakes = list_mistakes(task);
	for (int i = 0; i < mistakes.named; i++)
		if (equals(mistakes.item[i]->name, name))
			return mistakes.item[i];
	die("no mistake '%s'", name);
}

int rule_named(const Task *task, const char *name) {
	for (int rule = 0; task->game->ladder->rules[rule].name; rule++)
		if (equals(task->game->ladder->rules[rule].name, name))
			return rule;
	die("no rule '%s'", name);
}
