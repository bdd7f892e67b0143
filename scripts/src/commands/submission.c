/* submission: cuts a problem's rules from solver.c, and puts a short main after them. */
#include "commands.h"

#define BANNER "/* == "

/* Of its banner, only what the section is for is kept. */
static void add_section(const char *source, const char *name, Text *code) {
	const char *banner = strstr(source, kept(BANNER "%s ==\n", name));
	if (!banner)
		die("solver.c has no section '%s'", name);
	const char *start = next_line(banner) + strlen(" * ");
	const char *close = strstr(start, "*/");
	const char *uses = strstr(start, "Uses: ");
	const char *end = close;
	if (uses && uses < close)
		end = uses;
	while (strchr(" *\n", end[-1]))
		end--;
	const char *body = next_line(close);
	const char *body_end = strstr(body, BANNER);
	if (!body_end)
		body_end = body + strlen(body);
	text_add(code, "/* %.*s */\n%.*s", (int)(end - start), start, (int)(body_end - body), body);
}

/* The headers that the code needs. */
static void add_includes(const char *code, Text *file) {
	static const struct {
		const char *header, *word; /* every code has the empty word */
	} NEEDS[] = {{"stdbool", "bool"}, {"stdint", "int8_t"}, {"stdio", ""}, {"string", "memset"}};
	for (int i = 0; i < COUNT(NEEDS); i++)
		if (strstr(code, NEEDS[i].word))
			text_add(file, "#include <%s.h>\n", NEEDS[i].header);
}

const char *make_submission(const Problem *problem) {
	const char *source = load_with_lf(project_path("solver.c"));
	Text code = {0};
	for (const char *const *name = problem->parts; *name; name++) {
		if (ends_with(*name, ".c"))
			text_add(
				&code, "%s\n", load_with_lf(project_path(kept("scripts/submissions/%s", *name))));
		else
			add_section(source, *name, &code);
	}
	Text file = {0};
	text_add(&file, "/* Solves %s. */\n#define _CRT_SECURE_NO_WARNINGS /* for Visual Studio */\n\n",
		problem->title);
	add_includes(text_of(&code), &file);
	text_add(&file, "\n%.*s", (int)code.length - 1, text_of(&code)); /* less the last blank line */
	text_free(&code);
	return text_kept(&file);
}

static int submission(const Options *options) {
	const List *words = &options->words;
	const Problem *problem = options->problem;
	if (words->count == 1 && !problem)
		problem = find_problem(words->item[0]);
	else if (words->count > 0)
		problem = NULL;
	if (!problem)
		die("name one problem: %s", list_problems());
	fputs(make_submission(problem), stdout);
	return 0;
}

const Command SUBMISSION = {
	.name = "submission",
	.run = submission,
	.options = "--problem",
	.usage = {"ID", "--problem ID"},
	.summary = MESSAGE("print a short C file to submit to a judge"),
	.about = {MESSAGE("Prints a short C file to paste into that judge: the rules, cut from "
					  "solver.c, and a main. It is ISO C, and builds as C99 or C++ with no flag.")},
	.statuses = MESSAGE("Exit status: 0 done, 2 a usage or file error."),
};
