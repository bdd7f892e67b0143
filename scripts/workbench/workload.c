/* Makes large inputs, and answers them without the solver. */
#include "../src/commands/commands.h"
#include "../src/games/grid.h"
#include "../src/games/yut.h"

/* == Grids == */

static void write_full_size(const Variant *variant, Random *random) {
	(void)variant;
	const Board board = random_board(random, JUDGE_N, JUDGE_K, 1);
	print_board(&board);
}

/* A game that neither ends nor repeats, so that it makes a known number of moves: blue walls
 * cut the rows into runs of many lengths, with one piece in each. */
static void write_endless(Random *random, int n, int k) {
	enum { SHORTEST_RUN = 2, LONGEST_RUN = 26 }; /* with its wall */
	printf("%d %d\n", n, k);
	int *starts = allocate(n * n, sizeof *starts);
	int runs = 0;
	int wall = NONE; /* the cell that ends the latest run */
	for (int cell = 0; cell < n * n; cell++) {
		if (cell > wall) {
			starts[runs] = cell;
			runs++;
			wall = cell + random_between(random, SHORTEST_RUN, LONGEST_RUN) - 1;
		}
		const int colour = cell == wall ? BLUE : WHITE;
		const bool ends_row = cell % n == n - 1;
		printf("%d%c", colour, ends_row ? '\n' : ' ');
	}
	for (int i = 0; i < k; i++)
		printf("%d %d 1\n", starts[i] / n + 1, starts[i] % n + 1);
}

static void write_wide(const Variant *variant, Random *random) {
	enum { WIDE_N = 64, WIDE_K = 255 };
	(void)variant;
	write_endless(random, WIDE_N, WIDE_K);
}

static void write_largest(const Variant *variant, Random *random) {
	enum { LARGEST_N = 1024, LARGEST_K = 65535 };
	(void)variant;
	write_endless(random, LARGEST_N, LARGEST_K);
}

/* == Yutnori, with `position` and `nak` too == */

static Station random_station(Random *random, const Yut *game, bool may_be_end) {
	static const char KINDS[] = {RIM, RIM, RIM, RIM, OUTER, INNER, CENTRE, START, END};
	int last = COUNT(KINDS) - 1;
	if (!may_be_end)
		last--;
	const char kind = KINDS[random_between(random, 0, last)];
	if (kind == RIM)
		return make_station(kind, random_between(random, 1, SIDE_STEPS * game->sides));
	if (kind == OUTER || kind == INNER)
		return make_station(kind, random_between(random, 1, game->sides));
	return make_station(kind, 0);
}

static bool is_taken_by_earlier_player(const Yut *game, int player, Station at) {
	for (int earlier = 1; earlier < player; earlier++)
		for (int piece = 1; piece <= game->pieces; piece++)
			if (yut_share_station(at, yut_station(game, earlier, piece)))
				return true;
	return false;
}

/* Pieces are wherever they can stand. No player's first piece is at the end, so nobody has won. */
static void write_position(Random *random, Yut *game) {
	yut_clear(game);
	game->player = random_between(random, 1, game->players);
	printf("position next=%d", game->player);
	for (int player = 1; player <= game->players; player++) {
		printf(" p%d=", player);
		for (int piece = 1; piece <= game->pieces; piece++) {
			Station at = random_station(random, game, piece > 1);
			if (is_taken_by_earlier_player(game, player, at))
				at = make_station(START, 0);
			yut_place(game, player, piece, at);
			char buffer[STATION_NAME_BYTES];
			if (piece > 1)
				putchar(',');
			fputs(yut_name_station(at, buffer), stdout);
		}
	}
}

static bool write_position_or_foul(Random *random, Yut *game, bool is_first) {
	enum { FIRST_POSITION_PERCENT = 70, LATER_POSITION_PERCENT = 3, FOUL_PERCENT = 5 };
	const int position_percent = is_first ? FIRST_POSITION_PERCENT : LATER_POSITION_PERCENT;
	if (random_chance(random, position_percent)) {
		write_position(random, game);
		return true;
	}
	if (game->throws_left > 0 && random_chance(random, FOUL_PERCENT)) {
		printf("nak");
		yut_foul(game);
		return true;
	}
	return false;
}

static void write_positions(const Variant *variant, Random *random) {
	write_yutnori_with(variant, random, write_position_or_foul);
}

/* == The commands == */

typedef void Printer(const Variant *variant, Random *random);

/* A shape is one of those above, or a game's name. */
static Printer *find_shape(const char *name) {
	static const struct {
		const char *name;
		Printer *print;
	} SHAPES[] = {{"full-size", write_full_size}, {"wide", write_wide}, {"largest", write_largest},
		{"positions", write_positions}};
	for (int i = 0; i < COUNT(SHAPES); i++)
		if (equals(name, SHAPES[i].name))
			return SHAPES[i].print;
	const Game *game = game_of_header(name);
	if (!game || !game->print_workload)
		die("no shape is called '%s'", name);
	return game->print_workload;
}

/* workload SHAPE: prints cases of that shape. */
static int workload(const Options *options) {
	Printer *print = find_shape(only_word(options));
	const Task task = task_from(options, NULL);
	const Variant variant = {.header = options->problem ? task.variant.header : ""};
	Random random = {options->seed};
	for (long i = 0; i < options->count && !ferror(stdout); i++)
		print(&variant, &random);
	return 0;
}

/* The end of what one run of a solution reads, from `start` on. */
static const char *end_of_run(const Game *game, const char *start) {
	if (game->is_script)
		return start + strlen(start);
	return skip_lines(start, game->case_lines(start) * game->cases_per_run);
}

/* answer: answers a batch of a judged problem with the plain model. */
static int answer(const Options *options) {
	const Task task = task_from(options, NULL);
	Text input = {0};
	Text one = {0};
	Text result = {0};
	text_read(&input, stdin);
	const char *start = text_of(&input);
	while (*start) {
		const char *end = end_of_run(task.game, start);
		text_clear(&one);
		text_put(&one, start, (size_t)(end - start));
		const bool is_solved = solve(&task, text_of(&one), &result);
		if (!is_solved)
			die("standard input has a case that is not in the plain form");
		fputs(text_of(&result), stdout);
		start = end;
	}
	text_free(&input);
	text_free(&one);
	text_free(&result);
	return 0;
}

const Command WORKLOAD = {
	.name = "workload", .run = workload, .options = "--problem --rules --seed --count"};
const Command ANSWER = {.name = "answer", .run = answer, .options = "--problem --rules"};
