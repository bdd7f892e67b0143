/* Writes a problem's statement.
 *
 * The one source is scripts/statements/GAME.txt. "== en" or "== ko" starts a language, whose first
 * line is the title. Each other line is a heading ("# "), an item of a list ("- "), a picture
 * ("@NAME", for the file NAME.txt there) or a paragraph. A line may start with a condition in
 * brackets, as "[carry=bottom] ". Code is in backquotes, and a limit of the cases in braces. */
#include "commands.h"

typedef struct {
	const char *open, *close;
} Tags;

typedef struct {
	Tags title, heading, paragraph, list, item, code, picture;
	const char *special; /* characters that need an escape */
	const char *escapes[11];
	bool escapes_pictures;
} Markup;

static const Markup LATEX = {
	.title = {"\\problemname{", "}\n\n"},
	.heading = {"\\section*{", "}\n\n"},
	.paragraph = {"", "\n\n"},
	.list = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
	.item = {"\\item ", "\n"},
	.code = {"\\texttt{", "}"},
	.picture = {"\\begin{verbatim}\n", "\\end{verbatim}\n\n"},
	.special = "#$%&_{}\\|~",
	.escapes = {"\\#", "\\$", "\\%", "\\&", "\\_", "\\{", "\\}", "\\textbackslash{}", "\\textbar{}",
		"\\textasciitilde{}"},
};

static const Markup HTML = {
	.title = {"<h1>", "</h1>\n"},
	.heading = {"<h2>", "</h2>\n"},
	.paragraph = {"<p>", "</p>\n"},
	.list = {"<ul>\n", "</ul>\n"},
	.item = {"<li>", "</li>\n"},
	.code = {"<code>", "</code>"},
	.picture = {"<pre>", "</pre>\n"},
	.special = "<>&",
	.escapes = {"&lt;", "&gt;", "&amp;"},
	.escapes_pictures = true,
};

/* The words that are not in the source. */
typedef struct {
	const char *name, *range_gap, *sample_input, *sample_output;
} Wording;

static const Wording WORDINGS[] = {
	{"en", " to ", "Sample input", "Sample output"}, {"ko", "~", "예제 입력", "예제 출력"}};

/* == The source == */

static const char *load_source_file(const char *name) {
	return load_with_lf(project_path(kept("scripts/statements/%s.txt", name)));
}

/* Those of that language and task, less their conditions. */
static List list_lines(const Task *task, const Wording *wording) {
	const char *start = strstr(load_source_file(task->game->name), kept("== %s\n", wording->name));
	List lines = {0};
	for (const char *at = next_line(start); *at && !starts_with(at, "== "); at = next_line(at)) {
		const char *line = at;
		const char *condition = NULL;
		if (*at == '[') {
			condition = kept("%.*s", (int)strcspn(at + 1, "]"), at + 1);
			line += strlen(condition) + strlen("[] ");
		}
		if (applies(condition, &task->variant))
			list_add(&lines, first_line(line));
	}
	assert(lines.item); /* there is always a title */
	return lines;
}

const char *statement_title(const Task *task) { return list_lines(task, &WORDINGS[0]).item[0]; }

/* As "4 to 6", for the numbers that follow a key such as "sides=" in the cases. */
static const char *range_of(const Cases *cases, const char *key, const Wording *wording) {
	long least = INT32_MAX;
	long most = 0;
	for (int i = 0; i < cases->count; i++) {
		const char *found = strstr(cases->item[i].text, key);
		long number = 0;
		if (found)
			number = strtol(found + strlen(key), NULL, 10);
		if (number < least)
			least = number;
		if (number > most)
			most = number;
	}
	if (least == most)
		return kept("%ld", most);
	return kept("%ld%s%ld", least, wording->range_gap, most);
}

/* The line, with each limit in braces filled in from the cases. */
static const char *with_limits(const char *line, const Cases *cases, const Wording *wording) {
	static const char *const KEYS[] = {"sides=", "players=", "pieces="};
	const int most_lines = count_most_lines(cases);
	line = replaced(line, "{lines}", kept("%d", most_lines));
	line = replaced(line, "{lines after the first}", kept("%d", most_lines - 1));
	for (int i = 0; i < COUNT(KEYS); i++)
		line = replaced(line, kept("{%s}", KEYS[i]), range_of(cases, KEYS[i], wording));
	return line;
}

/* == A page == */

/* Adds the text between its tags, with special characters escaped and code marked. */
static void add_marked(Text *page, const Markup *markup, Tags tags, const char *text) {
	bool in_code = false;
	text_add(page, "%s", tags.open);
	for (const char *c = text; *c; c++) {
		const char *special = strchr(markup->special, *c);
		if (*c == '`') {
			text_add(page, "%s", in_code ? markup->code.close : markup->code.open);
			in_code = !in_code;
		} else if (special) {
			text_add(page, "%s", markup->escapes[special - markup->special]);
		} else {
			text_put(page, c, 1);
		}
	}
	text_add(page, "%s", tags.close);
}

static void add_picture(Text *page, const Markup *markup, const char *picture) {
	if (markup->escapes_pictures)
		add_marked(page, markup, markup->picture, picture);
	else
		text_add(page, "%s%s%s", markup->picture.open, picture, markup->picture.close);
}

static void add_line(Text *page, const Markup *markup, const char *line) {
	if (starts_with(line, "- "))
		add_marked(page, markup, markup->item, line + strlen("- "));
	else if (starts_with(line, "# "))
		add_marked(page, markup, markup->heading, line + strlen("# "));
	else if (starts_with(line, "@"))
		add_picture(page, markup, load_source_file(line + strlen("@")));
	else
		add_marked(page, markup, markup->paragraph, line);
}

static void add_statement(Text *page, const Markup *markup, const List *lines) {
	bool in_list = false;
	add_marked(page, markup, markup->title, lines->item[0]);
	for (int i = 1; i < lines->count; i++) {
		const bool is_item = starts_with(lines->item[i], "- ");
		if (is_item && !in_list)
			text_add(page, "%s", markup->list.open);
		if (!is_item && in_list)
			text_add(page, "%s", markup->list.close);
		in_list = is_item;
		add_line(page, markup, lines->item[i]);
	}
	if (in_list)
		text_add(page, "%s", markup->list.close);
}

/* problemtools adds the samples to the LaTeX by itself. */
static void add_samples(
	Text *page, const Task *task, const Cases *samples, const Wording *wording) {
	Text answer = {0};
	for (int i = 0; i < samples->count; i++) {
		solve(task, samples->item[i].text, &answer);
		add_marked(page, &HTML, HTML.heading, kept("%s %d", wording->sample_input, i + 1));
		add_picture(page, &HTML, samples->item[i].text);
		add_marked(page, &HTML, HTML.heading, kept("%s %d", wording->sample_output, i + 1));
		add_picture(page, &HTML, text_of(&answer));
	}
	text_free(&answer);
}

void write_statements(
	const Task *task, const Cases *cases, const Cases *samples, const char *folder) {
	Text page = {0};
	make_folders(join_path(folder, "problem_statement"));
	text_add(&page, "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n");
	text_add(&page, "<title>%s</title>\n</head>\n<body>\n", statement_title(task));
	for (const Wording *wording = WORDINGS; wording < WORDINGS + COUNT(WORDINGS); wording++) {
		List lines = list_lines(task, wording);
		for (int i = 0; i < lines.count; i++)
			lines.item[i] = with_limits(lines.item[i], cases, wording);
		Text latex = {0};
		add_statement(&latex, &LATEX, &lines);
		save_string(
			kept("%s/problem_statement/problem.%s.tex", folder, wording->name), text_of(&latex));
		text_free(&latex);

		text_add(&page, "<div lang=\"%s\">\n", wording->name);
		add_statement(&page, &HTML, &lines);
		add_samples(&page, task, samples, wording);
		text_add(&page, "</div>\n");
	}
	text_add(&page, "</body>\n</html>\n");
	save_string(join_path(folder, "problem.html"), text_of(&page));
	text_free(&page);
}

/* == The samples == */

enum { SAMPLES = 3, MOST_SAMPLE_LINES = 14, MOST_SAMPLE_MOVES = 24 };
enum { CHARACTERS_FOR_A_SITUATION = 4 };

/* What the samples so far show. */
typedef struct {
	Situations situations;
	List answers;
} Shown;

static int count_different_characters(const char *text) {
	int count = 0;
	for (const char *c = text; *c; c++)
		if (!strchr(c + 1, *c))
			count++;
	return count;
}

/* How much a case would add; 0 if it will not do. */
static int rate_case(const Task *task, const Shown *shown, const char *text) {
	Text answer = {0};
	Watch watch = {0};
	task->game->play(&task->variant, text, &watch, &answer);
	const bool has_new_answer = !list_has(&shown->answers, text_of(&answer));
	text_free(&answer);
	const bool is_short =
		count_lines(text) <= MOST_SAMPLE_LINES && watch.moves <= MOST_SAMPLE_MOVES;
	const bool is_about_scale = (rules_needed(task, watch.situations) & rules_of_scale(task)) != 0;
	if (!has_new_answer || !is_short || is_about_scale)
		return 0;
	return CHARACTERS_FOR_A_SITUATION * count_bits(watch.situations & ~shown->situations) +
		count_different_characters(text);
}

/* NULL if none will do. */
static const Case *find_best(const Task *task, const Shown *shown, const Cases *cases) {
	const Case *best = NULL;
	int best_rating = 0;
	for (const Case *item = cases->item; item < cases->item + cases->count; item++) {
		const int rating = rate_case(task, shown, item->text);
		if (rating > best_rating) {
			best = item;
			best_rating = rating;
		}
	}
	return best;
}

Cases choose_samples(const Task *task, const Cases *cases) {
	Cases samples = {0};
	Shown shown = {0};
	Text answer = {0};
	while (samples.count < SAMPLES) {
		const Case *best = find_best(task, &shown, cases);
		if (!best)
			break;
		add_case(&samples, kept("%d", samples.count + 1), best->text, NULL);
		Watch watch = {0};
		task->game->play(&task->variant, best->text, &watch, &answer);
		shown.situations |= watch.situations;
		list_add(&shown.answers, kept("%s", text_of(&answer)));
	}
	text_free(&answer);
	return samples;
}
