/* Works out which files the user means judge to run. */
#include "commands.h"

void add_input(Inputs *inputs, Input input) {
	inputs->item = grown(inputs->item, inputs->count, sizeof input);
	inputs->item[inputs->count] = input;
	inputs->count++;
}

/* == A file == */

/* So a file in 17780/ or in 17780/in/ needs no --problem. */
static const Problem *guess_problem(const char *file) {
	const char *folder = folder_of(file);
	if (is_named_as_input(base_of(folder)))
		folder = folder_of(folder);
	return find_problem(base_of(folder));
}

/* A link is known by its own name and place. */
static const char *full_path(const char *path) {
	const char *real = real_path(path);
	const char *folder = real_path(folder_of(path));
	const bool is_in_folder = real && folder && is_file(join_path(folder, base_of(path)));
	return is_in_folder && !is_golden(real) ? join_path(folder, base_of(path)) : real;
}

static Input input_at(const char *name, const char *path) {
	Input input = {.name = name, .path = path};
	const char *full = full_path(path);
	if (!full) /* a pipe */
		return input;
	input.problem = guess_problem(full);
	input.answers = find_answers(full);
	input.is_golden = is_golden(full);
	return input;
}

/* == A folder == */

/* True if it is some input's answers. */
static bool is_taken(const Inputs *files, const char *path) {
	const char *full = full_path(path);
	for (int i = 0; i < files->count && full; i++)
		if (files->item[i].answers && equals(files->item[i].answers, full))
			return true;
	return false;
}

/* `name` is from the folder, whose own name counts too. */
static bool is_input(const Inputs *files, const Input *file, const char *folder, const char *name) {
	if (file->is_golden)
		return !equals(base_of(name), "options");
	if (is_of_other_use(file->path) || is_named_as_answers(name) || is_taken(files, file->path))
		return false;
	return file->answers || is_named_as_input(join_path(base_of(folder), name));
}

/* Names a file that is left out, if the solver finds cases in it. */
static void warn_if_cases(const Options *options, const Inputs *files, const Input *file) {
	enum { LARGEST_LOOKED_INTO = 1 << 20 };
	if (is_of_other_use(file->path) || is_named_as_answers(file->path) || !is_file(file->path) ||
		size_of_file(file->path) > LARGEST_LOOKED_INTO || is_taken(files, file->path))
		return;
	const Task task = task_from(options, file->problem);
	if (holds_cases(task.variant.header, file->path))
		complain("%s is left out, though it holds cases; name it as an input, such as NAME.in",
			file->name);
}

/* Each name starts with `prefix`. */
static void add_folder(
	const Options *options, const char *folder, const char *prefix, Inputs *inputs) {
	const char *real = real_path(folder);
	const List names = list_files(folder);
	const int before = inputs->count;
	Inputs files = {0};
	for (int i = 0; i < names.count; i++) {
		Input file =
			input_at(kept("%s%s", prefix, names.item[i]), join_path(folder, names.item[i]));
		if (!file.problem)
			file.problem = find_problem(base_of(real));
		const char *name = base_of(file.path);
		file.may_be_stray =
			!file.answers && !is_named_as_input(name) && !strpbrk(name, "0123456789");
		add_input(&files, file);
	}
	for (int i = 0; i < files.count; i++) {
		if (is_input(&files, &files.item[i], real, names.item[i]))
			add_input(inputs, files.item[i]);
		else
			warn_if_cases(options, &files, &files.item[i]);
	}
	if (inputs->count == before)
		die("no cases in %s: it needs inputs with such names as 1.in, input1.txt or in/1", folder);
}

/* The options choose among a game's stored scripts, which are saved as people write them. Returns
 * the folder that holds that choice, or NULL if this is no such folder. */
static const char *choose_scripts(const Options *options, const char *folder) {
	const Problem *problem = find_problem(base_of(real_path(folder)));
	if (!problem || !problem->game->is_script || (options->problem && options->problem != problem))
		return NULL;
	const Task task = task_from(options, problem);
	const char *stored = real_path(stored_folder(problem));
	if (!stored || !equals(stored, real_path(folder)) || (!options->solution && is_usual(&task)))
		return NULL;
	const Cases cases = load_stored_cases(&task);
	const char *chosen = scratch_path(problem->id);
	write_cases(&task, &cases, chosen, ".ans");
	return chosen;
}

/* == The user's words == */

static const char *find_place(const char *word) {
	if (language_of(word) && !is_folder(word))
		die("put -- before a solution, and the options before that: %s -- %s", "judge", word);
	/* "inputs/..." is the project's own, wherever the user is. */
	if (kind_of_path(word) == MISSING && starts_with(join_path(word, ""), "inputs/"))
		word = project_path(word);
	if (kind_of_path(word) == MISSING)
		die("no such folder or file: %s", word);
	return word;
}

static List find_places(const Options *options) {
	List places = {0};
	for (int i = 0; i < options->words.count; i++)
		list_add(&places, find_place(options->words.item[i]));
	if (places.count > 0)
		return places;
	if (options->problem)
		list_add(&places, stored_folder(options->problem));
	else
		list_add(
			&places, options->solution ? stored_folder(default_problem()) : project_path("inputs"));
	return places;
}

/* For the second of just two places. A folder's name is too weak a sign by itself. */
static bool is_expected_file(const Options *options, const Input *first, const char *second) {
	const char *full = full_path(second);
	if (is_folder(first->path) || is_folder(second))
		return false;
	if (!full || !is_file(second) || is_named_as_answers(second))
		return true;
	if (is_golden(full) || is_named_as_input(base_of(full)))
		return false;
	const Task task = task_from(options, first->problem);
	const bool is_input_by_folder = is_named_as_input(base_of(folder_of(full))) &&
		(find_answers(full) || holds_cases(task.variant.header, second));
	return !is_input_by_folder;
}

/* A pattern such as * names the files of answers too. */
static Inputs without_answers(const Inputs *named) {
	Inputs inputs = {0};
	for (int i = 0; i < named->count; i++)
		if (!is_taken(named, named->item[i].path))
			add_input(&inputs, named->item[i]);
	return inputs;
}

Inputs find_inputs(const Options *options) {
	const List places = find_places(options);
	Inputs inputs = {0};
	Input lone = input_at(NULL, places.item[0]);
	if (places.count == 2 && is_expected_file(options, &lone, places.item[1])) {
		lone.answers = places.item[1];
		lone.are_answers_given = true;
		lone.is_golden = false;
	}
	const int count = lone.are_answers_given ? 1 : places.count;
	for (int i = 0; i < count; i++) {
		const char *place = places.item[i];
		const char *chosen = is_folder(place) ? choose_scripts(options, place) : NULL;
		if (!chosen && (options->sides || options->holds))
			die("--sides and --holds choose among yutnori's stored cases, so give no folder or "
				"file");
		const char *prefix = ends_with(place, "/") ? place : join_path(place, "");
		if (is_folder(place))
			add_folder(options, chosen ? chosen : place, count > 1 ? prefix : "", &inputs);
		else
			add_input(&inputs, count > 1 ? input_at(place, place) : lone);
	}
	return count > 1 ? without_answers(&inputs) : inputs;
}
