#define _POSIX_C_SOURCE 200809L

#include "cases.h"

#include "task.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_FOLDER = 32 }; /* links can make a circle */

void list_add(List *list, const char *string) {
	list->item = resize(list->item, (size_t)(list->count + 1) * sizeof *list->item);
	const size_t size = strlen(string) + 1;
	list->item[list->count++] = memcpy(resize(NULL, size), string, size);
}

void list_free(List *list) {
	for (int i = 0; i < list->count; i++)
		free(list->item[i]);
	free(list->item);
	*list = (List){0};
}

static void walk(const char *path, size_t root_length, int depth, List *files) {
	DIR *folder = opendir(path);
	if (!folder || depth > DEEPEST_FOLDER)
		die("cannot read %s: %s", path, strerror(folder ? ELOOP : errno));
	for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
		Path inner;
		if (entry->d_name[0] == '.')
			continue;
		if (is_folder(join_path(inner, path, entry->d_name)))
			walk(inner, root_length, depth + 1, files);
		else
			list_add(files, inner + root_length + 1);
	}
	closedir(folder);
}

static int in_order(const void *a, const void *b) {
	return strcmp(*(char *const *)a, *(char *const *)b);
}

void list_files(const char *folder, List *files) {
	walk(folder, strlen(folder), 0, files);
	if (files->count > 0)
		qsort(files->item, (size_t)files->count, sizeof *files->item, in_order);
}

void start_splitting(Splitter *splitter, const char *plain, const char *header) {
	splitter->at = plain;
	text_set(&splitter->header, header);
	splitter->game = game_of_header(header);
}

static bool ends_script(const char *line) {
	return !*line || game_of_header(line) || starts_with(line, "restart");
}

bool split_next(Splitter *splitter) {
	const char *start = splitter->at;
	const char *at = start;
	if (!*at)
		return false;
	if (game_of_header(at)) {
		splitter->game = game_of_header(at);
		text_clear(&splitter->header);
		text_put(&splitter->header, at, strcspn(at, "\n"));
	}
	if (ends_script(at))
		at = next_line(at);
	if (!splitter->game->reads_header)
		start = at;

	if (splitter->game->case_lines) {
		at = skip_lines(at, splitter->game->case_lines(at));
	} else {
		while (!ends_script(at))
			at = next_line(at);
	}
	text_clear(&splitter->text);
	text_put(&splitter->text, start, (size_t)(at - start));
	splitter->at = at;
	return true;
}

bool is_legal(const char *text) {
	static Text answer;
	return task.game->play(&task.rules, text, 0, &answer) == ANSWERED;
}

/* Adds a file's case of that number, if this problem's solutions can be given it. */
static void add_case(const char *text, const char *file, int number, List *cases, List *names) {
	static Text name;
	if (task.game->suits && !task.game->suits(&task.rules, text))
		return;
	text_clear(&name);
	text_add(&name, number > 1 ? "%.*s-%d" : "%.*s", stem_length(file), file, number);
	list_add(cases, text);
	list_add(names, text_of(&name));
}

/* A judged problem's file is one exact case. Scripts are stored as people write them. */
static void load_stored_file(const char *file, List *cases, List *names) {
	static Text text;
	static Splitter splitter;
	Path path;
	join_path(path, text_option("stored"), file);
	if (task.game->case_lines) {
		load_file(path, &text);
		if (!is_legal(text_of(&text)))
			die("%s is not one legal case in the judge's form", path);
		add_case(text_of(&text), file, 1, cases, names);
		return;
	}

	ask_solver((const char *[]){"--plain", NULL}, path, &text);
	start_splitting(&splitter, text_of(&text), task.rules.header);
	for (int number = 1; split_next(&splitter); number++)
		if (is_legal(text_of(&splitter.text)))
			add_case(text_of(&splitter.text), file, number, cases, names);
}

void load_stored_cases(List *cases, List *names) {
	List files = {0};
	list_files(text_option("stored"), &files);
	for (int i = 0; i < files.count; i++)
		if (strcmp(files.item[i], "options") != 0)
			load_stored_file(files.item[i], cases, names);
	list_free(&files);
}

/* Writes the stored cases as NAME.in and NAME.ans, and prints the smallest's name. */
int split_command(void) {
	static List cases;
	static List names;
	static Text file;
	static Text answer;
	load_stored_cases(&cases, &names);
	int smallest = 0;
	for (int i = 0; i < cases.count; i++) {
		task.game->play(&task.rules, cases.item[i], 0, &answer);
		text_clear(&file);
		text_add(&file, "%s/%s.in", text_option("to"), names.item[i]);
		save_file(text_of(&file), cases.item[i], strlen(cases.item[i]));
		text_clear(&file);
		text_add(&file, "%s/%s.ans", text_option("to"), names.item[i]);
		save_file(text_of(&file), text_of(&answer), answer.length);
		if (task.game->size(&task.rules, cases.item[i]) <
			task.game->size(&task.rules, cases.item[smallest]))
			smallest = i;
	}
	if (cases.count == 0)
		die("%s holds no such cases", text_option("stored"));
	puts(names.item[smallest]);
	return 0;
}
