/* Writes a problem's statement as LaTeX and as a web page, in English and Korean.
 *
 * The one source is scripts/statements/GAME.txt. "== en" or "== ko" starts a language, whose first
 * line is the title. Each other line is a heading ("# "), an item of a list ("- ") or a paragraph.
 * A line may start with a condition in brackets, as "[carry=bottom] ". Code is in backquotes. */
#include "../running/home.h"
#include "../system/files.h"
#include "export.h"

#include <string.h>

typedef struct {
	const char *title[2], *heading[2], *paragraph[2], *list[2], *item[2],
		*code[2]; /* before, after */
	const char *special; /* characters that need an escape */
	const char *escapes[11];
} Markup;

static const Markup LATEX = {{"\\problemname{", "}\n\n"}, {"\\section*{", "}\n\n"}, {"", "\n\n"},
	{"\\begin{itemize}\n", "\\end{itemize}\n\n"}, {"\\item ", "\n"}, {"\\texttt{", "}"},
	"#$%&_{}\\|",
	{"\\#", "\\$", "\\%", "\\&", "\\_", "\\{", "\\}", "\\textbackslash{}", "\\textbar{}"}};

static const Markup HTML = {{"<h1>", "</h1>\n"}, {"<h2>", "</h2>\n"}, {"<p>", "</p>\n"},
	{"<ul>\n", "</ul>\n"}, {"<li>", "</li>\n"}, {"<code>", "</code>"}, "<>&",
	{"&lt;", "&gt;", "&amp;"}};

static void add_marked(
	Text *page, const Markup *markup, const char *const marks[2], const char *text, int length) {
	bool in_code = false;
	text_add(page, "%s", marks[0]);
	for (const char *c = text; c < text + length; c++) {
		const char *special = strchr(markup->special, *c);
		if (*c == '`') {
			text_add(page, "%s", markup->code[in_code]);
			in_code = !in_code;
		} else if (special) {
			text_add(page, "%s", markup->escapes[special - markup->special]);
		} else {
			text_put(page, c, 1);
		}
	}
	text_add(page, "%s", marks[1]);
}

/* The line after its condition; NULL if it is blank or not for this task. */
static const char *for_task(const Task *task, const char *line) {
	if (*line != '[')
		return *line == '\n' ? NULL : line;
	const int length = (int)strcspn(line + 1, "]");
	return applies(kept("%.*s", length, line + 1), &task->variant) ? line + length + strlen("[] ")
																   : NULL;
}

static void add_statement(
	Text *page, const Markup *markup, const Task *task, const char *language) {
	static Text source;
	load_file(home_path(kept("scripts/statements/%s.txt", task->game->name)), &source);
	tidy(&source);
	bool is_first = true;
	bool in_list = false;
	const char *start = strstr(text_of(&source), kept("== %s\n", language));
	for (const char *at = next_line(start ? start : ""); *at && !starts_with(at, "== ");
		 at = next_line(at)) {
		const char *line = for_task(task, at);
		if (!line)
			continue;
		const bool is_item = starts_with(line, "- ");
		const bool is_heading = starts_with(line, "# ");
		if (is_item != in_list)
			text_add(page, "%s", markup->list[in_list]);
		const char *const *marks = is_first ? markup->title : markup->paragraph;
		if (is_item || is_heading) {
			marks = is_item ? markup->item : markup->heading;
			line += 2;
		}
		add_marked(page, markup, marks, line, line_length(line));
		in_list = is_item;
		is_first = false;
	}
	text_add(page, "%s", in_list ? markup->list[1] : "");
}

/* problemtools adds the sample to the LaTeX by itself. */
static void add_sample(Text *page, const Task *task, const Case *sample, bool is_korean) {
	static Text answer;
	const char *const block[2] = {"<pre>", "</pre>\n"};
	solve(task, sample->text, &answer);
	text_add(page, "<h2>%s</h2>\n", is_korean ? "예제 입력" : "Sample input");
	add_marked(page, &HTML, block, sample->text, (int)strlen(sample->text));
	text_add(page, "<h2>%s</h2>\n", is_korean ? "예제 출력" : "Sample output");
	add_marked(page, &HTML, block, text_of(&answer), (int)answer.length);
}

void write_statements(const Task *task, const Case *sample, const char *folder) {
	static const char *const LANGUAGES[] = {"en", "ko"};
	static Text latex;
	static Text page;
	make_folders(join_path(folder, "problem_statement"));
	text_add(&page,
		"<!DOCTYPE html>\n<html>\n<head>\n<meta "
		"charset=\"utf-8\">\n<title>%s</title>\n</head>\n<body>\n",
		task->problem->title);
	for (int i = 0; i < COUNT(LANGUAGES); i++) {
		text_clear(&latex);
		add_statement(&latex, &LATEX, task, LANGUAGES[i]);
		save_string(
			kept("%s/problem_statement/problem.%s.tex", folder, LANGUAGES[i]), text_of(&latex));
		text_add(&page, "<div lang=\"%s\">\n", LANGUAGES[i]);
		add_statement(&page, &HTML, task, LANGUAGES[i]);
		add_sample(&page, task, sample, equals(LANGUAGES[i], "ko"));
		text_add(&page, "</div>\n");
	}
	text_add(&page, "</body>\n</html>\n");
	save_string(join_path(folder, "problem.html"), text_of(&page));
}
