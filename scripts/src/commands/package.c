/* Lays out a problem package of the ICPC and Kattis legacy format, which DOMjudge imports too. */
#include "commands.h"

enum { SECONDS = 2, MEGABYTES = 512 }; /* as judge has them */

static void save_in(const char *folder, const char *name, const char *content) {
	make_folders(folder_of(join_path(folder, name)));
	save_string(join_path(folder, name), content);
}

/* == Programs ==
 * Each is one C file: a main from scripts/package/, after the files that it needs. */

/* Adds a file up to any game's row, with the project's headers in place of their #include lines.
 * `seen` are the files that have been added. */
static void add_flattened(Text *program, List *seen, const char *name) {
	const char *path = real_path(name);
	if (!path)
		fail_to_read(name);
	if (list_has(seen, path))
		return;
	list_add(seen, path);
	const char *line = load_with_lf(path);
	for (; *line && !starts_with(line, "/* == The row =="); line = next_line(line)) {
		if (starts_with(line, "#include \"")) {
			const char *start = strchr(line, '"') + 1;
			const char *header = kept("%.*s", (int)strcspn(start, "\""), start);
			add_flattened(program, seen, join_path(folder_of(path), header));
		} else {
			text_put(program, line, (size_t)(next_line(line) - line));
		}
	}
}

/* `files` are of scripts/src/games/, and `definitions` go between them and the main. */
static const char *make_program(const char *files, const char *definitions, const char *main_file) {
	const char *games = project_path("scripts/src/games");
	Text program = {0};
	List names = {0};
	List seen = {0};
	list_add(&seen, real_path(join_path(games, "games.h"))); /* only a row needs it */
	list_add_words(&names, kept("../base/text.c model.c %s", files));
	for (int i = 0; i < names.count; i++)
		add_flattened(&program, &seen, join_path(games, names.item[i]));
	text_add(&program, "%s", definitions);
	add_flattened(&program, &seen, project_path(join_path("scripts/package", main_file)));
	return text_kept(&program);
}

static const char *with_model(
	const Task *task, const char *more_definitions, const char *main_file) {
	const char *definitions = kept("#define MODEL play_%s\n#define HEADER \"%s\"\n%s",
		replaced(task->game->name, "-", "_"), task->variant.header, more_definitions);
	return make_program(task->game->model_files, definitions, main_file);
}

static bool some_case_has(const Cases *cases, const char *word) {
	for (int i = 0; i < cases->count; i++)
		if (strstr(cases->item[i].text, word))
			return true;
	return false;
}

/* The statement allows only what the cases reach, and so must the validator. */
static const char *define_limits(const Cases *cases) {
	static const char *const OPTIONAL[] = {
		"hold", "sides=4", "sides=5", "sides=6", "sides=7", "sides=8"};
	Text text = {0};
	text_add(&text, "#define MOST_CASE_LINES %d\n#define FORBIDDEN \"", count_most_lines(cases));
	for (int i = 0; i < COUNT(OPTIONAL); i++)
		if (!some_case_has(cases, OPTIONAL[i]))
			text_add(&text, "%s ", OPTIONAL[i]);
	text_add(&text, "\"\n");
	return text_kept(&text);
}

/* A mistake that would hang or crash is left out, unless the model's answer is wrong too. */
static bool answers_wrongly(const Task *task, const Cases *cases, const Mistake *mistake) {
	Text right = {0};
	Text wrong = {0};
	bool differs = false;
	for (int i = 0; i < cases->count && !differs; i++) {
		const char *text = cases->item[i].text;
		Watch watch = {.count = 1, .mistake = {mistake}};
		const Outcome outcome = task->game->play(&task->variant, text, &watch, &wrong);
		if (outcome != ANSWERED)
			continue;
		if (solve(task, text, &right))
			differs = !answers_match(task->game->comparison, text_of(&right), text_of(&wrong));
	}
	text_free(&right);
	text_free(&wrong);
	return differs;
}

static void write_wrong_solutions(const Task *task, const Cases *cases, const char *folder) {
	const Mistakes mistakes = list_mistakes(task);
	const char *program = with_model(task, "", "wrong.c");
	List names = {0};
	for (int i = 0; i < mistakes.named; i++) {
		const Mistake *mistake = mistakes.item[i];
		if (list_has(&names, mistake->name) || !answers_wrongly(task, cases, mistake))
			continue;
		list_add(&names, mistake->name);
		const char *definition = kept(
			"#define MISTAKE {.slips = %lluU, .where = %lluU, .places = %lluU, .cell = %d, .value "
			"= %d}\n",
			(unsigned long long)mistake->slips, (unsigned long long)mistake->where,
			(unsigned long long)mistake->places, mistake->cell, mistake->value);
		save_in(folder, kept("submissions/wrong_answer/%s.c", mistake->name),
			kept("/* Wrong on purpose: %s. */\n%s%s", mistake->name, definition, program));
	}
}

/* == Settings == */

/* The same problem always gets the same one. It is of version 8, which is for such uses. */
static const char *make_uuid(const Task *task) {
	const Variant *variant = &task->variant;
	Random random = {hash_of(
		kept("%s %s %d %d", task->problem->id, variant->header, variant->sides, variant->holds))};
	char uuid[] = "xxxxxxxx-xxxx-8xxx-axxx-xxxxxxxxxxxx";
	const char *const hex_digits = "0123456789abcdef";
	const int last = (int)strlen(hex_digits) - 1;
	for (char *digit = strchr(uuid, 'x'); digit; digit = strchr(digit, 'x'))
		*digit = hex_digits[random_between(&random, 0, last)];
	return kept("%s", uuid);
}

static void write_settings(const Task *task, const char *folder) {
	const char *title = statement_title(task);
	if (strchr(title, ':')) /* which has a meaning in YAML */
		title = kept("\"%s\"", title);
	const bool needs_validator = task->game->comparison != BY_WORDS;
	const char *validation = "default\nvalidator_flags: case_sensitive";
	if (needs_validator)
		validation = "custom";
	save_in(folder, "problem.yaml",
		kept("name: %s\nuuid: %s\nvalidation: %s\nlimits:\n  memory: %d\n", title, make_uuid(task),
			validation, MEGABYTES));
	save_in(folder, ".timelimit", kept("%d\n", SECONDS));
	if (needs_validator) {
		save_in(folder, "output_validators/compare/compare.c",
			make_program("../base/unicode.c compare.c",
				kept("#define COMPARISON %d\n", (int)task->game->comparison), "compare.c"));
	}
}

void write_package(const Task *task, const Cases *cases, const char *folder) {
	const Cases samples = choose_samples(task, cases);
	Cases secret = {0};
	for (const Case *item = cases->item; item < cases->item + cases->count; item++)
		if (!has_case(&samples, item->text))
			add_case(&secret, item->name, item->text, item->rung);
	write_cases(task, &samples, join_path(folder, "data/sample"), ".ans");
	write_cases(task, &secret, join_path(folder, "data/secret"), ".ans");
	write_settings(task, folder);
	write_statements(task, cases, &samples, folder);
	save_in(folder, "submissions/accepted/solution.c", make_submission(task->problem));
	save_in(folder, "input_validators/validate.c",
		with_model(task, define_limits(cases), "validate.c"));
	write_wrong_solutions(task, cases, folder);
}
