/* A problem's stored cases. No two are the same. */
#include "games.h"

const char *stored_folder(const Problem *problem) {
	return project_path(join_path("inputs", problem->id));
}

/* A case that no file of scripts would hold. In the solver's output it shows where each ends. */
#define SEPARATOR_HEADER "grid limit=987654321"
#define SEPARATOR SEPARATOR_HEADER " 1 1 0 1 1 1"

/* Adds each script up to the next separator. */
static void add_scripts(const Task *task, const char *stem, Splitter *splitter, Cases *cases) {
	for (int number = 1; split_next(splitter); number++) {
		if (starts_with(text_of(&splitter->header), SEPARATOR_HEADER))
			return;
		const char *name = stem;
		if (number > 1)
			name = kept("%s-%d", stem, number);
		add_if_it_suits(task, name, text_of(&splitter->text), cases);
	}
}

/* A judged problem's file is one exact case. Scripts may be stored as people write them, and the
 * solver then gives their plain form. It is slow to start, so it gets all such files at once. */
static Cases load_files(const Task *task, const List *files) {
	const Task usual = task_of(task->problem);
	const char **exact = allocate(files->count, sizeof *exact);
	List scripts = {0};
	Text text = {0};
	for (int i = 0; i < files->count; i++) {
		const char *path = join_path(stored_folder(task->problem), files->item[i]);
		load_file(path, &text);
		if (is_legal(&usual, text_of(&text)))
			exact[i] = text_kept(&text);
		else if (task->game->is_script)
			list_add_all(&scripts, (const char *[]){path, scratch_path("separator"), NULL});
		else
			die("%s is not one legal case in the judge's form", path);
	}
	if (scripts.count > 0) {
		save_string(scratch_path("separator"), SEPARATOR);
		ask_solver(usual.variant.header, "--plain", scripts.item, &text);
	}

	Cases cases = {0};
	Splitter splitter = {0};
	start_splitting(&splitter, text_of(&text), usual.variant.header);
	for (int i = 0; i < files->count; i++) {
		if (exact[i])
			add_if_it_suits(task, stem_of(files->item[i]), exact[i], &cases);
		else
			add_scripts(task, stem_of(files->item[i]), &splitter, &cases);
	}
	free_splitter(&splitter);
	text_free(&text);
	return cases;
}

/* True for the usual task, and for one that only picks one of its boards. */
static bool has_stored_ladder(const Task *task) {
	Task on_any_board = *task;
	for (int i = 0; i < MOST_BOARDS && has_ladder(task->game); i++)
		if (task->variant.sides == task->game->ladder->boards[i])
			on_any_board.variant.sides = 0;
	return is_usual(&on_any_board);
}

Cases load_stored_cases(const Task *task) {
	const List files = list_files(stored_folder(task->problem));
	List inputs = {0};
	for (int i = 0; i < files.count; i++)
		if (!equals(files.item[i], "options"))
			list_add(&inputs, files.item[i]);
	const Cases cases = load_files(task, &inputs);
	if (has_stored_ladder(task))
		return cases;

	Cases fitted = pick_ladder_games(task, &cases, SHORT_SEARCH);
	for (const Case *stored = cases.item; stored < cases.item + cases.count; stored++)
		if (!names_a_ladder_game(stored->name))
			add_case(&fitted, stored->name, stored->text, NULL);
	return fitted;
}

Cases load_first_cases(const Task *task) {
	enum { FIRST_RULES = 2, FIRST_FILES = 4 };
	const List files = list_files(stored_folder(task->problem));
	List first = {0};
	for (int i = 0; i < files.count; i++) {
		const Rung *rung = rung_of(task, stem_of(files.item[i]));
		if (has_ladder(task->game) ? rung && rung->rule < FIRST_RULES : i < FIRST_FILES)
			list_add(&first, files.item[i]);
	}
	return load_files(task, &first);
}

typedef struct {
	bool is_basic; /* a game of the first rule */
	long size;
	Case item;
} SizedCase;

static int simpler_first(const void *a, const void *b) {
	const SizedCase *left = a;
	const SizedCase *right = b;
	if (left->is_basic != right->is_basic)
		return left->is_basic ? -1 : 1;
	if (left->size != right->size)
		return left->size < right->size ? -1 : 1;
	return strcmp(left->item.text, right->item.text);
}

/* The games of the first rule are the simplest, though some others may be shorter. */
void sort_cases(const Task *task, Cases *cases) {
	SizedCase *sized = allocate(cases->count, sizeof *sized);
	for (int i = 0; i < cases->count; i++) {
		const Case item = cases->item[i];
		const bool is_basic = item.rung && item.rung->rule == 0;
		sized[i] = (SizedCase){is_basic, size_of_case(task, item.text), item};
	}
	qsort(sized, (size_t)cases->count, sizeof *sized, simpler_first);
	for (int i = 0; i < cases->count; i++)
		cases->item[i] = sized[i].item;
}
