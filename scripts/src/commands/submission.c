/* submission: cuts a problem's rules from solver.c, and puts a short main after them. */
#include "../running/home.h"
#include "../system/files.h"
#include "../system/speech.h"
#include "export.h"
#include "options.h"

#include <string.h>

#define BANNER "/* == "

/* Of its banner, only what the section is for is kept. */
static void add_section(const char *source, const char *name, Text *code) {
	const char *banner = strstr(source, kept(BANNER "%s ==\n", name));
	if (!banner)
		die("solver.c has no section '%s'", name);
	const char *start = next_line(banner) + strlen(" * ");
	const char *close = strstr(start, "*/");
	const char *uses = strstr(start, "Uses: ");
	const char *end = uses && uses < close ? uses : close;
	while (strchr(" *\n", end[-1]))
		end--;
	const char *body = next_line(close);
	const char *next = strstr(body, BANNER);
	text_add(code, "/* %.*s */\n%.*s", (int)(end - start), start,
		(int)(next ? (size_t)(next - body) : strlen(body)), body);
}

static void load_code(const char *name, Text *code) {
	load_file(home_path(name), code);
	text_replace(code, "\r\n", "\n");
}

void add_submission(const Problem *problem, Text *file) {
	static const char *const NEEDS[][2] = {
		{"stdbool", "bool"}, {"stdint", "int8_t"}, {"stdio", "scanf"}, {"string", "memset"}};
	static Text source;
	static Text part;
	static Text code;
	load_code("solver.c", &source);
	text_clear(&code);
	for (const char *const *name = problem->parts; *name; name++) {
		if (ends_with(*name, ".c")) {
			load_code(join_path("scripts/submissions", *name), &part);
			text_add(&code, name[1] ? "%s\n" : "%s", text_of(&part));
		} else {
			add_section(text_of(&source), *name, &code);
		}
	}
	text_add(file, "/* Solves %s. */\n#define _CRT_SECURE_NO_WARNINGS /* for Visual Studio */\n\n",
		problem->title);
	for (int i = 0; i < COUNT(NEEDS); i++)
		if (strstr(text_of(&code), NEEDS[i][1]))
			text_add(file, "#include <%s.h>\n", NEEDS[i][0]);
	text_add(file, "\n%s", text_of(&code));
}

static int submission(const Options *options) {
	static Text file;
	const List judged = list_problems(true);
	if (options->words.count != 1 || !list_has(&judged, options->words.item[0]))
		die("name one judged problem: %s", list_joined(&judged, " "));
	add_submission(find_problem(options->words.item[0]), &file);
	fputs(text_of(&file), stdout);
	return 0;
}

const Command SUBMISSION = {
	.name = "submission",
	.run = submission,
	.options = "",
	.usage = {"ID"},
	.lists_judged_problems = true,
	.summary = MESSAGE("print a short C file to submit to a judge"),
	.about = {MESSAGE("Prints a short C file to paste into that judge: the rules, cut from "
					  "solver.c, and a main. It is ISO C, and builds as C99 or C++ with no flag.")},
	.statuses = MESSAGE("Exit status: 0 done, 2 a usage or file error."),
};
