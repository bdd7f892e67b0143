/* solver: plays Korean board games, and prints one answer for each case. It is C99 and C++.
 *
 * Sections stand in for files. Each may use Basics, those above it that its banner names, and
 * whatever they use.
 *
 * The rules, which hold no global, read nothing, print nothing and never fail:
 *   Basics; Random; Grid rules; Grid riders; Grid batch kernel; Ownership rules; Dice-yut rules;
 *   Yut sticks; Yut board; Yut stacks; Yutnori rules; Yutnori adviser; Solo-yut rules;
 *   Team-yut rules
 * What every game needs:
 *   Platform; Text; Errors; Output; Canvas; Bytes; Characters; Words; Throw names; Titles; Rows
 * Each game's reading, trace, picture and row:
 *   Grid display; Grid; Ownership; Yut display; Yutnori display; Yutnori; Dice-yut; Solo-yut;
 *   Team-yut; Yut-sticks
 * The driver, which knows the games only by their rows:
 *   Headers; Cases; Statements; Play; Files; Command line */

#define _POSIX_C_SOURCE 200809L

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define RELEASE "1.1.0"

#ifndef DEFAULT_HEADER
#define DEFAULT_HEADER "grid"
#endif

/* == Basics ==
 * The sections that go into submissions do without these. */

#define COUNT(array) ((int)(sizeof(array) / sizeof(array)[0]))

typedef uint8_t Byte;
typedef const char *String;
typedef unsigned long long Wide;

enum { NONE = -1, BILLION = 1000000000 };

static int larger(int a, int b) { return a > b ? a : b; }
static bool is_within(int value, int first, int last) { return value >= first && value <= last; }

/* == Random ==
 * SplitMix64, which gives the same stream on every machine. */

typedef struct {
	uint64_t state;
} Random;

static int random_bits(Random *random, int count) {
	random->state += 0x9E3779B97F4A7C15U;
	uint64_t word = random->state;
	word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9U;
	word = (word ^ (word >> 27)) * 0x94D049BB133111EBU;
	word ^= word >> 31;
	return (int)(word >> (64 - count));
}

/* == Grid rules ==
 * Pieces stack on a coloured board. A stack is a chain: its cell names the top piece, and each
 * piece the one below it. Blue cells ring the board and stand for its edge. */

enum { WHITE, RED, BLUE };
enum { RIGHT, LEFT, UP, DOWN };
enum { WINNING_STACK = 4 };

typedef struct {
	int cell;
	uint16_t below; /* a piece's number, or 0 at the bottom */
	uint16_t heading;
} Piece;

/* The caller owns the three arrays. */
typedef struct {
	int n, k;
	int stride; /* cells from one row to the next: at least n + 2 */
	uint8_t *colour; /* by cell */
	uint16_t *top; /* by cell: a piece's number, or 0 */
	Piece *piece; /* by number, from 1 */
} Grid;

/* Rows and columns count from 1. */
static int cell_at(const Grid *grid, int row, int column) { return row * grid->stride + column; }

static int cell_ahead(const Grid *grid, const Piece *piece) {
	const int steps[] = {1, -1, -grid->stride, grid->stride};
	return piece->cell + steps[piece->heading];
}

static int stack_height(const Grid *grid, int cell) {
	int height = 0;
	for (int number = grid->top[cell]; number != 0; number = grid->piece[number].below)
		height++;
	return height;
}

static void drop_piece(Grid *grid, int number, int cell) {
	grid->piece[number].cell = cell;
	grid->piece[number].below = grid->top[cell];
	grid->top[cell] = (uint16_t)number;
}

/* Moves a piece with all that lie on it. On red they land upside down. */
static void carry_load(Grid *grid, int number, int to) {
	int from = grid->piece[number].cell;
	int load[WINNING_STACK]; /* from the top down */
	int count = 0;
	for (int rider = grid->top[from]; rider != number; rider = grid->piece[rider].below)
		load[count++] = rider;
	load[count++] = number;
	grid->top[from] = grid->piece[number].below;

	for (int i = 0; i < count; i++) {
		int next = grid->colour[to] == RED ? i : count - 1 - i;
		drop_piece(grid, load[next], to);
	}
}

/* One piece's go. True if it ends the game, after which no piece may move. */
static bool move_piece(Grid *grid, int number) {
	static const uint16_t REVERSE[] = {LEFT, RIGHT, DOWN, UP};
	Piece *mover = &grid->piece[number];
	if (grid->colour[cell_ahead(grid, mover)] == BLUE)
		mover->heading = REVERSE[mover->heading];

	int to = cell_ahead(grid, mover);
	if (grid->colour[to] == BLUE)
		return false;
	carry_load(grid, number, to);
	return stack_height(grid, to) >= WINNING_STACK;
}

/* == Grid riders ==
 * The one rule that sets 17780 apart: a piece that lies on another loses its go.
 * Uses: Grid rules. */

static bool is_riding(const Grid *grid, int number) { return grid->piece[number].below != 0; }

/* == Grid batch kernel ==
 * Plays judge-size games side by side, one in each byte lane of a vector. A comparison gives a
 * mask: -1 in the lanes where it holds, and 0 in the rest. docs/performance.md has the method.
 * Uses: Grid rules. */

enum { JUDGE_LEAST = 4, JUDGE_N = 12, JUDGE_K = 10 }; /* the statement's bounds */
enum { ROW = 16, JOB_CELLS = ROW * (JUDGE_N + 2) };
enum { NEVER = -1 };

/* A game as it starts, with a stride of ROW. */
typedef struct Job {
	struct Job *next;
	int k, answer;
	Piece piece[JUDGE_K + 1];
	Byte colour[JOB_CELLS];
} Job;

/* A game that meets its snapshot never ends. Those of turns 0, 1, 2, 4, ... catch any cycle. */
static bool is_snapshot_turn(int turn) { return (turn & (turn - 1)) == 0; }

#if defined __GNUC__ && defined __x86_64__ && !defined _WIN32 && !defined ONLINE_JUDGE
#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))
#define SIMD(name, a, b) ((Lanes)_mm256_##name((__m256i)(a), (__m256i)(b)))
#define CELLS(first) (*(__m256i_u *)(first)) /* 32 bytes from any address */
#define can_play_batches() __builtin_cpu_supports("avx2")

enum { LANES = 32, GROUPS = 3, LAP = 16 }; /* lanes are tended after each lap of turns */
enum { WALLED_IN = 2 * ROW - 1 }; /* a cell off the board, where spare pieces cannot move */

/* The four colours round a cell share a byte, two bits each. */
enum { TO_RIGHT = 0x03, TO_LEFT = 0x0C, TO_UP = 0x30, TO_DOWN = 0xC0, ANY_BLUE = 0xAA };

typedef Byte Lanes __attribute__((vector_size(LANES)));
typedef uint16_t LanePair __attribute__((may_alias));

typedef struct {
	Lanes cell, heading;
	Lanes depth; /* how many pieces lie on it */
} LanePiece;

typedef struct {
	LanePiece piece[JUDGE_K], snapshot[JUDGE_K];
	Lanes seen; /* `around`, at the piece about to move */
	Lanes deepest;
	Lanes repeated; /* a mask: the game has come back to its snapshot */
	Lanes lived; /* the turns of this lap that did not end the game */
	Job *job[LANES];
	int turns[LANES];
	Byte around[LANES][256 + LANES]; /* an idle lane may stray to any cell; padded for the cache */
} Group;

/* Gives a lane the waiting job with the most pieces. False if there is none. */
AVX2 static bool load_lane(Group *group, int lane, Job **waiting) {
	int k = JUDGE_K;
	while (k > 0 && !waiting[k])
		k--;
	Job *job = waiting[k];
	group->job[lane] = job;
	if (!job)
		return false;
	waiting[k] = job->next;
	for (size_t line = 0; job->next && line < sizeof(Job); line += 64)
		__builtin_prefetch((const char *)job->next + line);

	for (int cell = ROW; cell < JOB_CELLS - ROW; cell += LANES) {
		const Byte *at = job->colour + cell;
		CELLS(group->around[lane] + cell) =
			CELLS(at + 1) | CELLS(at - 1) << 2 | CELLS(at - ROW) << 4 | CELLS(at + ROW) << 6;
	}
	for (int i = 0; i < JUDGE_K; i++) {
		const Piece *piece = &job->piece[i + 1];
		group->piece[i].cell[lane] = (Byte)(i < k ? piece->cell : WALLED_IN);
		group->piece[i].heading[lane] = (Byte)piece->heading;
		group->piece[i].depth[lane] = 0;
		for (int below = piece->below; below != 0; below = job->piece[below].below)
			group->piece[below - 1].depth[lane]++;
	}
	group->deepest[lane] = group->repeated[lane] = 0;
	group->turns[lane] = 0;
	return true;
}

/* The one step that goes lane by lane. `volatile` keeps it off the busy vector units. */
AVX2 static inline void look_around(Group *group, int mover) {
	volatile LanePair *seen = (LanePair *)&group->seen;
#pragma GCC unroll 16
	for (int lane = 0; lane < LANES; lane += 2) {
		unsigned pair = 0;
		memcpy(&pair, (Byte *)&group->piece[mover].cell + lane, 2);
		int low = group->around[lane][pair & 0xFF], high = group->around[lane + 1][pair >> 8];
		seen[lane / 2] = (LanePair)(low | high << 8);
	}
}

/* Pieces on `to` sink by the load and those on `from` rise by it, which leaves just the load's
 * depths negative. Flipping every bit then lands it upside down; flipping those of -load lands it
 * upright, if that is a power of two. A load of 3 has nothing beneath it, so may count as 4. */
AVX2 static inline void carry_lanes(
	Group *group, int k, Lanes from, Lanes to, Lanes load, Lanes white) {
	load -= (load == 3) & white;
	Lanes flip = ~white | -load;
	Lanes deepest = group->deepest;
#pragma GCC unroll 10
	for (LanePiece *other = group->piece; other < group->piece + k; other++) {
		Lanes sinking = (other->cell == from) - (other->cell == to);
		Lanes depth = other->depth + SIMD(sign_epi8, load, sinking);
		other->cell = (Lanes)_mm256_blendv_epi8((__m256i)other->cell, (__m256i)to, (__m256i)depth);
		other->depth = SIMD(min_epu8, depth, depth ^ flip); /* whichever is not negative */
		deepest = SIMD(max_epi8, deepest, other->depth);
	}
	group->deepest = deepest;
}

AVX2 static inline Lanes by_heading(Lanes heading, int right, int left, int up, int down) {
	const Byte table[] = {(Byte)right, (Byte)left, (Byte)up, (Byte)down};
	int packed;
	memcpy(&packed, table, sizeof packed);
	return SIMD(shuffle_epi8, _mm256_set1_epi32(packed), heading);
}

/* move_piece, in every lane. A rider sees no blue, and has no load. */
AVX2 static inline void move_lanes(Group *group, LanePiece *mover, int k, bool bottom_only) {
	Lanes seen = group->seen, load = mover->depth + 1;
	for (int i = 0; bottom_only && i < k; i++) {
		Lanes riding =
			(group->piece[i].cell == mover->cell) & (group->piece[i].depth > mover->depth);
		seen &= ~riding;
		load &= ~riding;
	}

	Lanes ahead = seen & by_heading(mover->heading, TO_RIGHT, TO_LEFT, TO_UP, TO_DOWN);
	mover->heading ^= ((ahead & (Byte)ANY_BLUE) == 0) + 1; /* reversed where that is blue */
	ahead = seen & by_heading(mover->heading, TO_RIGHT, TO_LEFT, TO_UP, TO_DOWN);
	load &= (ahead & (Byte)ANY_BLUE) == 0;
	Lanes to = mover->cell + by_heading(mover->heading, 1, -1, -ROW, ROW);
	carry_lanes(group, k, mover->cell, to, load, ahead == 0);
}

/* Nearly every cycle is of even length, so only even turns are compared with the snapshot. */
AVX2 static inline void end_turn(Group *group, int k, int turn) {
	group->lived += (group->deepest < WINNING_STACK - 1) & 1;
	if (turn % 2 == 1)
		return;
	Lanes changed = {0};
	for (int i = 0; i < k; i++) {
		const LanePiece *now = &group->piece[i], *kept = &group->snapshot[i];
		changed |=
			(now->cell ^ kept->cell) | (now->heading ^ kept->heading) | (now->depth ^ kept->depth);
	}
	group->repeated |= changed == 0;
}

/* Answers finished games, refills lanes and takes snapshots. Returns the greatest k. */
AVX2 static int tend_lanes(Group *group, Job **waiting, int limit) {
	int k = 0;
	for (int lane = 0; lane < LANES; lane++) {
		Job *job = group->job[lane];
		bool ended = group->lived[lane] < LAP;
		group->turns[lane] += job ? group->lived[lane] + ended : 0;
		int turns = group->turns[lane];
		bool playing = job && !ended && !group->repeated[lane] && turns < limit;
		if (job && !playing)
			job->answer = ended && turns <= limit ? turns : NEVER;
		if (playing || load_lane(group, lane, waiting))
			k = larger(k, group->job[lane]->k);
	}

	Lanes due;
	for (int lane = 0; lane < LANES; lane++)
		due[lane] = is_snapshot_turn(group->turns[lane]) ? 0xFF : 0;

	memset(&group->lived, 0, LANES);
	for (int i = 0; i < JUDGE_K; i++) {
		LanePiece *now = &group->piece[i], *kept = &group->snapshot[i];
		kept->cell = (now->cell & due) | (kept->cell & ~due);
		kept->heading = (now->heading & due) | (kept->heading & ~due);
		kept->depth = (now->depth & due) | (kept->depth & ~due);
	}
	return k;
}

/* The groups take turns, so that one computes while the next one's look-ups land. */
AVX2 static void play_lap(Group *groups, int k, bool bottom_only) {
	look_around(&groups[0], 0);
	for (int turn = 1; turn <= LAP; turn++) {
		for (int i = 0; i < k; i++) {
#pragma GCC unroll 4
			for (Group *group = groups; group < groups + GROUPS; group++) {
				if (group + 1 < groups + GROUPS)
					look_around(group + 1, i);
				else
					look_around(groups, i + 1 < k ? i + 1 : 0);
				move_lanes(group, &group->piece[i], k, bottom_only);
			}
		}
		for (int i = 0; i < GROUPS; i++)
			end_turn(&groups[i], k, turn);
	}
}

AVX2 static void play_batch(Job *jobs, int count, int limit, bool bottom_only) {
	Job *waiting[JUDGE_K + 1] = {NULL}; /* by k */
	for (Job *job = jobs; job < jobs + count; job++) {
		job->next = waiting[job->k];
		waiting[job->k] = job;
	}

	Group groups[GROUPS];
	memset(groups, 0, sizeof groups);
	for (;;) {
		int k = 0;
		for (int i = 0; i < GROUPS; i++)
			k = larger(k, tend_lanes(&groups[i], waiting, limit));
		if (k == 0)
			return;
		play_lap(groups, k, bottom_only);
	}
}
#else
#define can_play_batches() false
#define play_batch(jobs, count, limit, bottom_only) (void)0
#endif

/* == Ownership rules ==
 * Four players go round a ring, and the first to stop on a cell owns it. */

enum { RING_CELLS = 16, SEATS = 4, DIE_FACES = 4 };

/* All zeros at the start of a game. */
typedef struct {
	int at[SEATS], owned[SEATS];
	int claimed;
	Wide rounds;
	char owner[RING_CELLS]; /* a player's letter, or 0 */
} Ring;

static bool is_ring_full(const Ring *ring) { return ring->claimed == RING_CELLS - 1; }

static bool move_on_ring(Ring *ring, int player, int die) {
	int cell = (ring->at[player] + die) % RING_CELLS;
	ring->at[player] = cell;
	if (cell == 0 || ring->owner[cell])
		return false;

	ring->owner[cell] = (char)('A' + player);
	ring->owned[player]++;
	ring->claimed++;
	return true;
}

/* == Dice-yut rules ==
 * Ten dice each move one of four pieces, which scores where it stops. The search for the best
 * total skips every move that provably cannot beat the best so far. */

enum { DICE = 10, DICE_PIECES = 4, HIGHEST_DIE = 5 };

/* Cell 0 is the start, and cells 1 to 20 are the rim, which scores 2, 4, ... 40. */
enum { RIM_10 = 5, RIM_20 = 10, RIM_30 = 15, RIM_40 = 20 };
enum { IN_13 = 21, IN_16, IN_19, IN_22, IN_24, IN_28, IN_27, IN_26, IN_25, IN_30, IN_35, FINISH };

typedef struct {
	int score[FINISH + 1];
	int landing[HIGHEST_DIE + 1][FINISH + 1]; /* by die and cell */
} DiceBoard;

typedef struct {
	int total;
	int mover[DICE]; /* by turn: the piece that moves */
} DiceGame;

typedef struct {
	const DiceBoard *board;
	const int *dice;
	int net[DICE + 1][FINISH + 1];
	int at[DICE_PIECES];
	DiceGame now, best;
} DiceSearch;

/* Only a move that starts on a fork turns inward. */
static int next_cell(int cell, bool starting) {
	if (starting && cell == RIM_10)
		return IN_13;
	if (starting && cell == RIM_20)
		return IN_22;
	if (starting && cell == RIM_30)
		return IN_28;
	if (cell == IN_19 || cell == IN_24)
		return IN_25;
	if (cell == IN_35)
		return RIM_40;
	return cell == RIM_40 || cell == FINISH ? FINISH : cell + 1;
}

static void make_dice_board(DiceBoard *board) {
	static const int INNER_SCORES[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
	for (int cell = 0; cell <= FINISH; cell++) {
		board->score[cell] = cell <= RIM_40 ? 2 * cell : INNER_SCORES[cell - IN_13];
		int to = cell;
		for (int die = 1; die <= HIGHEST_DIE; die++) {
			to = next_cell(to, die == 1);
			board->landing[die][cell] = to;
		}
	}
}

/* The bound. Charge a price for each die, and let net[turn][cell] be the most that a piece
 * alone on the board can score from there, less the price of the dice that it chooses to use.
 * In a real game each die goes to exactly one piece, and other pieces can only forbid moves.
 * So the turns that are left score at most the four pieces' nets plus the price of their dice.
 * That holds for any price; one near a usual score makes it tight. */
enum { PRICE = 24 };

static void tabulate_nets(DiceSearch *search) {
	for (int turn = DICE - 1; turn >= 0; turn--) {
		const int *landing = search->board->landing[search->dice[turn]];
		const int *later = search->net[turn + 1];
		for (int cell = 0; cell <= FINISH; cell++) {
			int to = landing[cell];
			int moving = search->board->score[to] - PRICE + later[to];
			search->net[turn][cell] = moving > later[cell] ? moving : later[cell];
		}
	}
}

static bool is_taken(const DiceSearch *search, int cell) {
	int pieces = 0;
	for (int piece = 0; piece < DICE_PIECES; piece++)
		pieces += search->at[piece] == cell;
	return pieces > 0 && cell != FINISH;
}

static void search_dice(DiceSearch *search, int turn, int total) {
	if (turn == DICE) { /* the bound on a last move is exact, so this game is the best yet */
		search->best = search->now;
		search->best.total = total;
		return;
	}

	const int *net = search->net[turn + 1];
	int bound = total + PRICE * (DICE - 1 - turn);
	for (int piece = 0; piece < DICE_PIECES; piece++)
		bound += net[search->at[piece]];

	for (int piece = 0; piece < DICE_PIECES; piece++) {
		int from = search->at[piece];
		int to = search->board->landing[search->dice[turn]][from];
		int score = search->board->score[to];
		bool promising = bound - net[from] + score + net[to] > search->best.total;
		if (promising && from != FINISH && !is_taken(search, to)) {
			search->at[piece] = to;
			search->now.mover[turn] = piece;
			search_dice(search, turn + 1, total + score);
			search->at[piece] = from;
		}
		if (from == 0) /* the pieces after it are waiting too, and are just like it */
			break;
	}
}

static DiceGame best_dice_game(const DiceBoard *board, const int dice[DICE]) {
	DiceSearch search;
	memset(&search, 0, sizeof search);
	search.board = board;
	search.dice = dice;
	tabulate_nets(&search);
	search_dice(&search, 0, 0);
	return search.best;
}

/* == Yut sticks ==
 * Four sticks are thrown. The throw is how many fall flat side up, and none counts as five. */

enum { STICKS = 4, MOST_STEPS = 5 };

static int steps_thrown(const char sticks[STICKS], char flat) {
	int steps = 0;
	for (int i = 0; i < STICKS; i++)
		steps += sticks[i] == flat;
	return steps > 0 ? steps : MOST_STEPS;
}

/* == Yut board ==
 * The way round a polygon with a spoke from each corner to its centre. Stations have the same
 * numbers on every board: START, the rim from 1, two on each spoke, CENTRE, END. The last corner
 * is home. Uses: Yut sticks. */

typedef int Station;

enum { SQUARE = 4, MAX_SIDES = 8, SIDE = 5 };
enum { START, SPOKES = SIDE * MAX_SIDES + 1, CENTRE = SPOKES + 2 * MAX_SIDES, END, STATIONS };

typedef struct {
	int sides;
	uint8_t landing[STATIONS][MOST_STEPS + 1]; /* by station and steps */
} Board;

static Station outer(int spoke) { return SPOKES + 2 * (spoke - 1); }
static Station inner(int spoke) { return outer(spoke) + 1; }
static int spoke_of(Station station) { return (station - SPOKES) / 2 + 1; }

/* The last two spokes lead out of the centre, and the others into it. */
static bool leads_in(const Board *board, int spoke) {
	return spoke >= 1 && spoke <= board->sides - 2;
}

static bool is_short_cut(const Board *board, Station at) {
	return at % SIDE == 0 && leads_in(board, at / SIDE);
}

/* One step of a move that has come from `before`, which is `at` itself for its first step.
 * Only a move that starts on a fork takes the short way. */
static Station next_station(const Board *board, Station at, Station before) {
	bool starting = before == at;
	if (at == SIDE * board->sides || at == END)
		return END;
	if (at < SPOKES)
		return starting && is_short_cut(board, at) ? outer(at / SIDE) : at + 1;
	if (at == CENTRE) {
		bool straight_home = board->sides == SQUARE && before == inner(2);
		return inner(starting || straight_home ? board->sides : board->sides - 1);
	}

	int spoke = spoke_of(at);
	if (leads_in(board, spoke))
		return at == outer(spoke) ? inner(spoke) : CENTRE;
	return at == inner(spoke) ? outer(spoke) : SIDE * spoke;
}

static void make_board(Board *board, int sides) {
	board->sides = sides;
	for (Station from = START; from < STATIONS; from++) {
		Station before = from;
		Station at = from;
		for (int steps = 1; steps <= MOST_STEPS; steps++) {
			Station next = next_station(board, at, before);
			board->landing[from][steps] = (uint8_t)next;
			before = at;
			at = next;
		}
	}
}

/* == Yut stacks ==
 * Pieces of one player that meet move on as one, and a piece that stops on another player's
 * sends them back to START. Players and pieces count from 0. Uses: Yut board. */

enum { MAX_PLAYERS = 4, MAX_PIECES = 5, NOBODY = -1 };

/* All zeros at the start of a game. */
typedef struct {
	uint8_t at[MAX_PLAYERS][MAX_PIECES];
	uint8_t holder[STATIONS]; /* a player plus 1, or 0; START and END have none */
} Stacks;

static int player_on(const Stacks *stacks, Station station) { return stacks->holder[station] - 1; }

static void send_stack(Stacks *stacks, int player, Station from, Station to) {
	uint8_t *at = stacks->at[player];
	for (int piece = 0; piece < MAX_PIECES; piece++)
		at[piece] = at[piece] == from ? (uint8_t)to : at[piece];
	stacks->holder[from] = 0;
}

static void move_stack(Stacks *stacks, int player, int piece, Station to) {
	int met = player_on(stacks, to);
	if (met != NOBODY && met != player)
		send_stack(stacks, met, to, START);

	Station from = stacks->at[player][piece];
	if (from == START) /* waiting pieces are no stack */
		stacks->at[player][piece] = (uint8_t)to;
	else
		send_stack(stacks, player, from, to);
	if (to != END)
		stacks->holder[to] = (uint8_t)(player + 1);
}

/* == Yutnori rules ==
 * Turns, held results, back-do and the win. Uses: Random, Yut stacks. */

/* A throw's value is its steps, except for back-do. */
typedef enum { BACKDO, DO, GAE, GEOL, YUT, MO } Throw;

enum { THROWS = MO + 1, MAX_HELD = 1000, MAX_MOVES = THROWS * MAX_PIECES };

/* By which sticks are flat, a bit each. The marked stick flat by itself is a back-do. */
static const Throw FALLS[] = {
	MO, BACKDO, DO, GAE, DO, GAE, GAE, GEOL, DO, GAE, GAE, GEOL, GAE, GEOL, GEOL, YUT};

/* Enough of a stack's past to retrace it. Ways join only at the centre, at the corner before
 * home and at home; every other station has just one behind it. */
typedef struct {
	Byte short_cut; /* the corner at which it left the rim, or 0 */
	bool off_spoke; /* its last move forward began off the rim */
} Route;

/* A whole game. A copy is a game of its own. */
typedef struct {
	const Board *board;
	int players, pieces;
	int player, winner, owed, held_count;
	Wide throws;
	Stacks stacks;
	Route route[STATIONS]; /* of the stack on each station */
	Byte held[MAX_HELD]; /* oldest first */
} Position;

typedef struct {
	Throw result;
	int piece; /* NONE for a void back-do */
	Station from, to;
	int met; /* the player whose pieces are on `to`, or NOBODY */
} Move;

static void start_position(Position *game, const Board *board, int players, int pieces) {
	memset(game, 0, sizeof *game);
	game->board = board;
	game->players = players;
	game->pieces = pieces;
	game->winner = NOBODY;
	game->owed = 1;
}

static Throw random_throw(Random *random) { return FALLS[random_bits(random, STICKS)]; }
static bool earns_throw(Throw result) { return result >= YUT; }

static Station station_of(const Position *game, int piece) {
	return game->stacks.at[game->player][piece];
}

static bool can_move(const Position *game, int piece, Throw result) {
	Station at = station_of(game, piece);
	return at != END && (at != START || result != BACKDO);
}

/* NONE if no piece can move: a void back-do, or a player who has won. */
static int default_piece(const Position *game, Throw result) {
	for (int piece = 0; piece < game->pieces; piece++)
		if (can_move(game, piece, result))
			return piece;
	return NONE;
}

/* Where a back-do leads. With no route left, that is backwards along the rim. */
static Station station_behind(const Board *board, Station at, Route route) {
	int sides = board->sides;
	if (at == CENTRE)
		return inner(route.short_cut);
	if (at == SIDE * sides && route.off_spoke)
		return outer(sides);
	if (at == SIDE * (sides - 1) && route.short_cut)
		return outer(sides - 1);
	if (at < SPOKES)
		return at > 1 ? at - 1 : SIDE * sides;

	int spoke = spoke_of(at);
	if (leads_in(board, spoke))
		return at == inner(spoke) ? outer(spoke) : SIDE * spoke;
	return at == outer(spoke) ? inner(spoke) : CENTRE;
}

/* Stacks that join keep this, the route of the one that arrives. */
static Route route_after(const Position *game, const Move *move) {
	const Route none = {0, false};
	Route route = game->route[move->from];
	if (move->result == BACKDO)
		return is_short_cut(game->board, move->to) ? none : route;

	if (is_short_cut(game->board, move->from))
		route.short_cut = (Byte)(move->from / SIDE);
	route.off_spoke = move->from >= SPOKES;
	return route;
}

/* What a move would do. The piece must be able to move, or be NONE if none can. */
static inline Move plan_move(const Position *game, int piece, Throw result) {
	Move move = {result, piece, START, START, NOBODY};
	if (piece == NONE)
		return move;

	move.from = station_of(game, piece);
	if (result == BACKDO)
		move.to = station_behind(game->board, move.from, game->route[move.from]);
	else
		move.to = game->board->landing[move.from][result];
	move.met = player_on(&game->stacks, move.to);
	return move;
}

static bool captures(const Position *game, const Move *move) {
	return move->met != NOBODY && move->met != game->player;
}

/* Throws. The result must then be held, or moved by. */
static void count_throw(Position *game, Throw result) {
	game->throws++;
	game->owed += earns_throw(result) - 1;
}

static void throw_and_hold(Position *game, Throw result) {
	count_throw(game, result);
	game->held[game->held_count++] = (Byte)result;
}

static int find_held(const Position *game, Throw result) {
	for (int i = 0; i < game->held_count; i++)
		if (game->held[i] == result)
			return i;
	return NONE;
}

/* Gives up the oldest held result of that kind, which must then be moved by. */
static void release_result(Position *game, Throw result) {
	int oldest = find_held(game, result);
	game->held_count--;
	for (int i = oldest; i < game->held_count; i++)
		game->held[i] = game->held[i + 1];
}

static void apply_move(Position *game, const Move *move) {
	if (move->piece != NONE) {
		game->owed += captures(game, move);
		game->route[move->to] = route_after(game, move);
		move_stack(&game->stacks, game->player, move->piece, move->to);
	}

	if (move->to == END && default_piece(game, DO) == NONE) {
		game->winner = game->player;
	} else if (game->owed == 0 && game->held_count == 0) {
		game->player = (game->player + 1) % game->players;
		game->owed = 1;
	}
}

/* Lists the moves of the held results, oldest first: one for each station with a piece on it. */
static int list_moves(const Position *game, Move moves[MAX_MOVES]) {
	int count = 0;
	for (int i = 0; i < game->held_count; i++) {
		Throw result = (Throw)game->held[i];
		if (find_held(game, result) < i)
			continue;

		int first = count;
		uint64_t listed = 0;
		for (int piece = 0; piece < game->pieces; piece++) {
			uint64_t station = UINT64_C(1) << station_of(game, piece);
			if (can_move(game, piece, result) && !(listed & station))
				moves[count++] = plan_move(game, piece, result);
			listed |= station;
		}
		if (count == first)
			moves[count++] = plan_move(game, NONE, result);
	}
	return count;
}

/* == Yutnori adviser ==
 * Judges a move by playing games out from it, with a quick greedy policy for every player. It
 * works in integers, so that every machine agrees. Uses: Yutnori rules. */

enum { TURN = 1024, CERTAIN = 256 }; /* the units of cost and of chance */

typedef struct {
	int effort;
	int cost[STATIONS]; /* the turns that a lone piece needs to finish from there */
	Byte threat[STATIONS][STATIONS]; /* the chance to get from one to the other in a turn */
} Adviser;

typedef struct {
	Move move;
	int wins;
} Advice;

/* In the tables a back-do only loses the turn, except from R1, where it leaps to home. */
static Station rough_landing(const Board *board, Station from, Throw result) {
	if (result != BACKDO)
		return board->landing[from][result];
	return from == 1 ? SIDE * board->sides : from;
}

static void make_adviser(Adviser *adviser, const Board *board, int effort) {
	memset(adviser, 0, sizeof *adviser);
	adviser->effort = effort;
	for (int pass = 0; pass < STATIONS; pass++) { /* each pass looks one throw further */
		for (Station from = START; from < END; from++) {
			int sum = 0;
			for (const Throw *fall = FALLS; fall < FALLS + COUNT(FALLS); fall++)
				sum +=
					adviser->cost[rough_landing(board, from, *fall)] + !earns_throw(*fall) * TURN;
			adviser->cost[from] = sum / COUNT(FALLS);
		}
	}

	for (Station from = START; from < END; from++) {
		for (int pair = 0; pair < CERTAIN; pair++) {
			Throw first = FALLS[pair / COUNT(FALLS)], second = FALLS[pair % COUNT(FALLS)];
			Station stop = rough_landing(board, from, first);
			if (first != BACKDO)
				adviser->threat[from][stop]++;
			if (earns_throw(first) && second != BACKDO)
				adviser->threat[from][rough_landing(board, stop, second)]++;
		}
		adviser->threat[from][END] = 0;
	}
}

static int count_on(const Position *game, int player, Station station) {
	int count = 0;
	for (int piece = 0; piece < game->pieces; piece++)
		count += game->stacks.at[player][piece] == station;
	return count;
}

/* The turns that change hands when so many pieces are captured there, with the extra throw. */
static int stake(const Adviser *adviser, Station station, int size) {
	return size * adviser->cost[START] - adviser->cost[station] + TURN;
}

/* What a station is worth to the mover, with so many pieces exposed on it. A capture that it
 * threatens counts half, since the rival moves first. */
static int worth(const Adviser *adviser, const Position *game, Station station, int exposed) {
	int sum = 0;
	for (int player = 0; player < game->players; player++) {
		if (player == game->player)
			continue;
		for (int piece = 0; piece < game->pieces; piece++) {
			Station rival = game->stacks.at[player][piece];
			if (station != START)
				sum += adviser->threat[station][rival] * stake(adviser, rival, 1) / 2;
			if (exposed > 0)
				sum -= adviser->threat[rival][station] * stake(adviser, station, exposed);
		}
	}
	return sum / CERTAIN - adviser->cost[station];
}

/* How many turns a move gains, at a glance. A stack's cost counts once. */
static int gain(const Adviser *adviser, const Position *game, const Move *move) {
	if (move->piece == NONE)
		return 0;
	int size = move->from == START ? 1 : count_on(game, game->player, move->from);
	int met = move->met == NOBODY ? 0 : count_on(game, move->met, move->to);
	int sum = -worth(adviser, game, move->from, size);
	if (captures(game, move))
		return sum + stake(adviser, move->to, met) + worth(adviser, game, move->to, 0);

	if (met > 0)
		sum -= worth(adviser, game, move->to, met);
	bool ends_turn = game->held_count == 1;
	return sum + worth(adviser, game, move->to, ends_turn ? size + met : 0);
}

static void play_greedy_move(const Adviser *adviser, Position *game) {
	Move moves[MAX_MOVES];
	int count = list_moves(game, moves);
	int best = 0, best_gain = -BILLION;
	for (int i = 0; i < count && count > 1; i++) {
		int gained = gain(adviser, game, &moves[i]);
		if (gained > best_gain) {
			best = i;
			best_gain = gained;
		}
	}
	release_result(game, moves[best].result);
	apply_move(game, &moves[best]);
}

/* Throwing before moving never hurts. */
static bool should_throw(const Position *game) {
	return game->owed > 0 && game->held_count < MAX_HELD;
}

/* A player's throws depend only on the trial's number, so rival moves meet the same luck. */
static int count_wins(const Adviser *adviser, const Position *start, int player) {
	int wins = 0;
	for (int trial = 0; trial < adviser->effort; trial++) {
		Random sticks[MAX_PLAYERS];
		for (int i = 0; i < MAX_PLAYERS; i++)
			sticks[i].state = (uint64_t)trial * MAX_PLAYERS + (uint64_t)i;

		Position game = *start;
		while (game.winner == NOBODY) {
			if (should_throw(&game))
				throw_and_hold(&game, random_throw(&sticks[game.player]));
			else
				play_greedy_move(adviser, &game);
		}
		wins += game.winner == player;
	}
	return wins;
}

/* Lists the moves, best first. */
static int advise(const Adviser *adviser, const Position *game, Advice advice[MAX_MOVES]) {
	Move moves[MAX_MOVES];
	int count = list_moves(game, moves);
	for (int i = 0; i < count; i++) {
		Position after = *game;
		release_result(&after, moves[i].result);
		apply_move(&after, &moves[i]);
		Advice judged = {moves[i], count_wins(adviser, &after, game->player)};

		int place = i;
		for (; place > 0 && advice[place - 1].wins < judged.wins; place--)
			advice[place] = advice[place - 1];
		advice[place] = judged;
	}
	return count;
}

/* == Solo-yut rules ==
 * One piece has ten turns to get past home. Four or five steps earn another throw. */

enum { SOLO_TURNS = 10 };

static bool ends_solo_turn(int steps) { return steps < 4; }

/* == Team-yut rules ==
 * Pieces A to D play a to d on the square, and the answer is a picture of it, in which each
 * station is a block of two by two. Uses: Yut stacks. */

enum { TEAMS = 2, TEAM_SIZE = 4, PICTURE_SIZE = 32 };

static const char TEAM_LETTERS[TEAMS][TEAM_SIZE + 1] = {"ABCD", "abcd"};

typedef char Picture[PICTURE_SIZE][PICTURE_SIZE + 1]; /* its lines make one string */

typedef struct {
	int row, column;
} Spot;

static Spot spot_between(Spot from, Spot to, int part, int parts) {
	from.row += (to.row - from.row) * part / parts;
	from.column += (to.column - from.column) * part / parts;
	return from;
}

static void draw_block(Picture picture, const Stacks *stacks, Station station, Spot spot) {
	int team = player_on(stacks, station);
	for (int piece = 0; piece < TEAM_SIZE; piece++) {
		char *dot = &picture[spot.row + piece / 2][spot.column + piece % 2];
		*dot = '.';
		if (team != NOBODY && stacks->at[team][piece] == station)
			*dot = TEAM_LETTERS[team][piece];
	}
}

static void draw_picture(Picture picture, const Stacks *stacks) {
	int last = PICTURE_SIZE - 1;
	for (int row = 0; row <= last; row++) {
		char *line = picture[row];
		for (int column = 0; column <= last; column++)
			line[column] = row == 0 || row == last ? '-' : ' ';
		line[0] = line[last] = '|';
		line[row] = '\\';
		line[last - row] = '/';
		line[PICTURE_SIZE] = row < last ? '\n' : '\0';
	}

	const Spot corners[] = {{30, 30}, {0, 30}, {0, 0}, {30, 0}, {30, 30}};
	const Spot centre = {15, 15};
	for (int corner = 1; corner <= SQUARE; corner++) {
		for (int step = 1; step <= SIDE; step++) {
			Spot spot = spot_between(corners[corner - 1], corners[corner], step, SIDE);
			draw_block(picture, stacks, SIDE * (corner - 1) + step, spot);
		}
		draw_block(picture, stacks, outer(corner), spot_between(corners[corner], centre, 1, 3));
		draw_block(picture, stacks, inner(corner), spot_between(corners[corner], centre, 2, 3));
	}
	draw_block(picture, stacks, CENTRE, centre);
}

/* == Platform ==
 * What differs between systems. */

#if defined __GNUC__ && !defined _WIN32
#define FORMAT(position) __attribute__((format(printf, position, (position) + 1)))
#else
#define FORMAT(position)
#endif

#ifdef __GNUC__
#define NORETURN __attribute__((noreturn))
#else
#define NORETURN
#endif

#if defined __GNUC__ && defined __cplusplus /* rows name their fields, as C99 and C++20 allow */
#pragma GCC diagnostic ignored "-Wpragmas"
#pragma GCC diagnostic ignored "-Wpedantic"
#pragma GCC diagnostic ignored "-Wc++20-extensions"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#endif

#ifdef _WIN32
#include <io.h>
#define use_binary(fd) _setmode(fd, _O_BINARY) /* text mode stops at Ctrl-Z */
#else
#include <unistd.h>
#define use_binary(fd) (void)(fd)
#endif

#if defined _WIN32 || defined ONLINE_JUDGE /* some judges kill a program that calls poll */
#define input_arrives(fd, milliseconds) false
#else
#include <poll.h>

/* True if a read would not wait. A negative time waits for as long as that takes. */
static bool input_arrives(int fd, int milliseconds) {
	struct pollfd watched = {fd, POLLIN, 0};
	return poll(&watched, 1, milliseconds) > 0 && (watched.revents & (POLLIN | POLLHUP));
}
#endif

/* == Text ==
 * A line, built up piece by piece. What does not fit is lost. Uses: Platform. */

enum { TEXT_SIZE = 4096, SCREEN_WIDTH = 80, CASE_BIT = 'a' - 'A' };

typedef struct {
	int length;
	char bytes[TEXT_SIZE];
} Text;

static Text *cleared(Text *text) {
	text->length = 0;
	text->bytes[0] = '\0';
	return text;
}

FORMAT(2) static void add(Text *text, String format, ...) {
	char *end = text->bytes + text->length;
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(end, (size_t)(TEXT_SIZE - text->length), format, arguments);
	va_end(arguments);
	text->length += (int)strlen(end);
}

/* These two are much quicker than a format. */
static void add_string(Text *text, String string) {
	int length = text->length;
	while (*string && length < TEXT_SIZE - 1)
		text->bytes[length++] = *string++;
	text->bytes[length] = '\0';
	text->length = length;
}

static void add_number(Text *text, Wide number) {
	if (number >= 10)
		add_number(text, number / 10);
	const char digit[] = {(char)('0' + number % 10), '\0'};
	add_string(text, digit);
}

static int lower(int c) { return c >= 'A' && c <= 'Z' ? c | CASE_BIT : c; }
static bool is_digit(int c) { return c >= '0' && c <= '9'; }

static inline bool spells(String word, String name) {
	if ((*word | CASE_BIT) != (*name | CASE_BIT)) /* the usual way out, and quick */
		return false;
	for (; lower(*word) == *name; word++, name++)
		if (*name == '\0')
			return true;
	return false;
}

/* == Errors ==
 * A failure records what and where, and unwinds to the innermost `attempt`. Uses: Text. */

typedef struct {
	long long line, column;
} Place;

static const Place NOWHERE = {0, 0}; /* for a failure that is no fault of the input */

static struct {
	jmp_buf *unwind_to;
	Place at;
	Text message;
} failure;

/* Runs a step. False if it failed. */
static bool attempt(void (*step)(void)) {
	jmp_buf here;
	jmp_buf *const outside = failure.unwind_to;
	failure.unwind_to = &here;
	if (setjmp(here) != 0) {
		failure.unwind_to = outside;
		return false;
	}
	step();
	failure.unwind_to = outside;
	return true;
}

static Text *begin_failure(Place at) {
	failure.at = at;
	return cleared(&failure.message);
}

NORETURN static void unwind(void) { longjmp(*failure.unwind_to, 1); }

#define fail(at, ...) (add(begin_failure(at), __VA_ARGS__), unwind())

/* == Output ==
 * The options, and the printing of answers, plain forms and sentences. Uses: Errors. */

static struct {
	bool numbered, strict, trace, draw, play, plain, help, version;
	Wide only_case; /* 0 for every case */
} option;

static struct {
	bool answer, plain, trace, last_board, each_board;
	bool drawn; /* the last picture is still true */
} show;

static Wide answers_given;

static void check_output(void) {
	if (ferror(stdout))
		fail(NOWHERE, "cannot write the output: %s", strerror(errno));
}

static void print_answer(String answer) {
	if (!show.answer)
		return;
	answers_given++;
	if (option.numbered)
		printf("#%llu%c", answers_given, strchr(answer, '\n') ? '\n' : ' ');
	puts(answer);
}

static void print_number_answer(int number) {
	Text answer;
	add_string(cleared(&answer), number < 0 ? "-" : "");
	add_number(&answer, (Wide)abs(number));
	print_answer(answer.bytes);
}

/* A case's plain form is kept back while it fits, so that a faulty case prints none. */
static struct {
	Text text;
	bool has_entries;
} plain_form;

/* Where to add the next line, or less, of the plain form. */
static Text *plain(void) {
	if (plain_form.text.length > TEXT_SIZE - SCREEN_WIDTH) {
		fputs(plain_form.text.bytes, stdout);
		cleared(&plain_form.text);
	}
	plain_form.has_entries = true;
	return &plain_form.text;
}

/* Breaks a paragraph at blanks to fit the screen. */
static void print_wrapped(String margin, String words) {
	int indent = printf("%s", margin);
	int room = SCREEN_WIDTH - 1 - indent;
	while ((int)strlen(words) > room) {
		int length = room;
		while (length > 1 && words[length] != ' ')
			length--;
		printf("%.*s\n%*s", length, words, larger(indent, 1), "");
		words += length + (words[length] == ' ');
	}
	puts(words);
}

/* == Canvas ==
 * Pictures are painted in any order, then printed, in colour on a terminal. Uses: Output. */

enum { CANVAS_HEIGHT = 32, CANVAS_WIDTH = SCREEN_WIDTH - 1 };

/* ANSI codes. PLAYER_INK is the first of one for each player. */
enum { NO_INK = 0, FAINT = 2, RED_INK = 91, PLAYER_INK = 92, BLUE_INK = 94 };

static struct {
	int height, width[CANVAS_HEIGHT];
	char glyph[CANVAS_HEIGHT][CANVAS_WIDTH];
	Byte ink[CANVAS_HEIGHT][CANVAS_WIDTH];
} canvas;

FORMAT(4) static void paint(int row, int column, int ink, String format, ...) {
	char label[SCREEN_WIDTH];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(label, sizeof label, format, arguments);
	va_end(arguments);

	for (String glyph = label; *glyph && column < CANVAS_WIDTH; glyph++, column++) {
		canvas.glyph[row][column] = *glyph;
		canvas.ink[row][column] = (Byte)ink;
		if (*glyph != ' ')
			canvas.width[row] = larger(canvas.width[row], column + 1);
	}
	canvas.height = larger(canvas.height, row + 1);
}

static void print_canvas(void) {
	String no_colour = getenv("NO_COLOR");
	bool coloured = !(no_colour && *no_colour) && isatty(1);
	for (int row = 0; row < canvas.height; row++) {
		int ink = NO_INK;
		putchar(' ');
		for (int column = 0; column < canvas.width[row]; column++) {
			if (coloured && canvas.ink[row][column] != ink) {
				ink = canvas.ink[row][column];
				printf("\033[0;%dm", ink);
			}
			putchar(larger(canvas.glyph[row][column], ' '));
		}
		puts(ink == NO_INK ? "" : "\033[0m");
	}
	memset(&canvas, 0, sizeof canvas);
	show.drawn = true;
}

typedef struct {
	double x, y;
} Point;

/* The nudge settles a half the same way on every machine. */
static int rounded(double value) { return (int)(value + 0.501); }

/* Some turns anticlockwise from the foot. A series stands in for the maths library. */
static Point on_ellipse(Point centre, Point radius, double turns) {
	Point sum = centre, term = {0, 1};
	for (int power = 1; power < 50; power++) {
		sum.x += radius.x * term.x;
		sum.y += radius.y * term.y;
		double factor = 6.283185307 * turns / power;
		Point next = {term.y * factor, -term.x * factor};
		term = next;
	}
	sum.x = rounded(sum.x);
	sum.y = rounded(sum.y);
	return sum;
}

/* == Bytes ==
 * Reads a file a buffer at a time, and decodes UTF-8 and UTF-16. Uses: Output. */

enum { READ_SIZE = 1 << 16, LOOKAHEAD = 200 }; /* no match looks through more bytes */
enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, SURROGATES = 0x400 };
enum { BYTE_ORDER_MARK = 0xFEFF, SWAPPED_MARK = 0xFFFE, REPLACEMENT_CHARACTER = 0xFFFD };
enum { STRAY = 0x110000 }; /* plus a byte that is part of no character */

typedef enum { UNDECIDED, UTF8, UTF16_LE, UTF16_BE } Encoding;

static struct {
	String name;
	int fd;
	int last_read; /* its size; 0 when there is no more */
	Encoding encoding;
	void (*before_waiting)(void);
	const Byte *at, *end; /* the unread bytes; a NUL follows them */
	Byte bytes[READ_SIZE + 2 * LOOKAHEAD];
} file;

static void refill(void) {
	enum { LARGE_READ = 4096, GRACE_MILLISECONDS = 5 };
	check_output();
	/* A fast writer gets a moment to catch up, so that its batch stays whole. */
	if (!input_arrives(file.fd, file.last_read >= LARGE_READ ? GRACE_MILLISECONDS : 0)) {
		file.before_waiting();
		(void)input_arrives(file.fd, -1);
	}

	size_t unread = (size_t)(file.end - file.at);
	memmove(file.bytes, file.at, unread);
	Byte *room = file.bytes + unread;
	file.last_read = (int)read(file.fd, room, READ_SIZE);
	if (file.last_read < 0)
		fail(NOWHERE, "%s: %s", file.name, strerror(errno));
	room[file.last_read] = '\0';
	file.at = file.bytes;
	file.end = room + file.last_read;
}

/* The byte that far ahead, or EOF. Waits only if that very byte has not arrived. */
static inline int byte_at(int offset) {
	while (file.end - file.at <= offset) {
		if (file.last_read == 0)
			return EOF;
		refill();
	}
	return file.at[offset];
}

static bool is_continuation(int byte) { return byte >= 0x80 && byte < 0xC0; }

static bool is_surrogate(int code) {
	return is_within(code, HIGH_SURROGATE, LOW_SURROGATE + SURROGATES - 1);
}

/* Each decoder returns the character *offset bytes ahead, and steps *offset past it. */
static int decode_utf8(int *offset) {
	static const int LEAST[] = {0x80, 0x80, 0x800, 0x10000};
	int lead = byte_at(*offset);
	*offset += 1;
	if (lead < 0x80)
		return lead;

	int trailing = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
	int code = lead & (0x7F >> trailing);
	for (int i = 0; i < trailing; i++) {
		int next = byte_at(*offset + i);
		if (!is_continuation(next))
			return STRAY + lead;
		code = (code << 6) | (next & 0x3F);
	}
	if (code < LEAST[trailing] || code >= STRAY || is_surrogate(code))
		return STRAY + lead;
	*offset += trailing;
	return code;
}

static int utf16_unit(int offset) {
	int first = byte_at(offset), second = byte_at(offset + 1);
	if (second == EOF)
		return EOF;
	return file.encoding == UTF16_LE ? second * 256 + first : first * 256 + second;
}

static int decode_utf16(int *offset) {
	int unit = utf16_unit(*offset);
	*offset += unit == EOF ? 1 : 2;
	if (unit == EOF)
		return REPLACEMENT_CHARACTER;
	if (!is_surrogate(unit))
		return unit;

	int low = unit < LOW_SURROGATE ? utf16_unit(*offset) : EOF;
	if (low < LOW_SURROGATE || !is_surrogate(low))
		return REPLACEMENT_CHARACTER;
	*offset += 2;
	return 0x10000 + (unit - HIGH_SURROGATE) * SURROGATES + (low - LOW_SURROGATE);
}

/* Writes a character as UTF-8, or a stray byte as it was, and returns its length. */
static inline int encode(int code, char *out) {
	static const int LEADS[] = {0, 0xC0, 0xE0, 0xF0};
	int trailing = code >= STRAY ? 0 : (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
	for (int i = trailing; i > 0; i--) {
		out[i] = (char)(0x80 | (code & 0x3F));
		code >>= 6;
	}
	out[0] = (char)(LEADS[trailing] | code);
	return trailing + 1;
}

/* True if what comes next in a UTF-16 file is really UTF-8. A few East Asian characters can pass
 * for that, so it must be long or last to the end, and have a blank or an odd length. */
static bool is_joined_utf8(void) {
	enum { SHORTEST_CASE = 7, CONCLUSIVE = 64 };
	bool parted = false, worded = false;
	int length = 0;
	while (length < CONCLUSIVE && byte_at(length) != EOF && utf16_unit(length) != BYTE_ORDER_MARK) {
		int c = decode_utf8(&length);
		if (c < '\t' || c >= STRAY)
			return false;
		parted |= c <= '\r' || c == ' ' || c == ',';
		worded |= c < 0x80 && isalnum(c);
	}
	return length >= SHORTEST_CASE && worded && (parted || length % 2 == 1);
}

/* == Characters ==
 * Makes every separator ' ' and full-width forms ASCII, and drops invisible characters.
 * Uses: Bytes. */

enum { COMMENT = -2 }; /* stands for "#" and for "//" */
enum { CTRL_Z = 0x1A, FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

typedef struct {
	int bytes, columns;
} Span;

static struct {
	bool after_cr; /* the last line ended in a CR, whose LF may be yet to come */
	Byte clean[256]; /* the clean form of each byte that needs no context; else 0 */
} cursor;

static Place here;
static Span peeked;

static bool is_line_end(int c) { return c == '\n' || c == '\r'; }

static bool is_invisible(int c) {
	return c == BYTE_ORDER_MARK || c == CTRL_Z || is_within(c, 0x200B, 0x200F) || c == 0x2060;
}

static bool is_separator(int c) {
	bool space = c == 0xA0 || is_within(c, 0x2000, 0x200A) || c == 0x202F || c == 0x3000;
	bool curly_quote = is_within(c, 0x2018, 0x201F);
	return space || curly_quote || (is_within(c, 1, 0x7F) && strchr(" \t,;\"'`[](){}", c));
}

static void detect_encoding(void) {
	file.encoding = UTF8;
	if (byte_at(0) == 0xFF && byte_at(1) == 0xFE)
		file.encoding = UTF16_LE;
	if (byte_at(0) == 0xFE && byte_at(1) == 0xFF)
		file.encoding = UTF16_BE;
	if (file.encoding != UTF8)
		return;

	for (int c = 0; c < 0x80; c++) {
		if (is_separator(c))
			cursor.clean[c] = ' ';
		else if (c >= '0' || is_line_end(c)) /* '#', '&' and '/' come before '0' */
			cursor.clean[c] = (Byte)c;
	}
}

static int char_after(Span *span) {
	if (byte_at(span->bytes) == EOF)
		return EOF;
	int c = file.encoding == UTF8 ? decode_utf8(&span->bytes) : decode_utf16(&span->bytes);
	span->columns += c != BYTE_ORDER_MARK;
	return is_within(c, FULL_WIDTH_FIRST, FULL_WIDTH_LAST) ? c - FULL_WIDTH_FIRST + '!' : c;
}

static int visible_char_after(Span *span) {
	int c = char_after(span);
	while (is_invisible(c) && span->bytes < LOOKAHEAD)
		c = char_after(span);
	return c;
}

/* If `rest` comes after a span, in any case, widens the span to cover it. */
static bool continues_with(Span *span, String rest) {
	Span wider = *span;
	for (; *rest; rest++)
		if (lower(visible_char_after(&wider)) != lower(*rest))
			return false;
	*span = wider;
	return true;
}

static void skip_char(void) {
	file.at += peeked.bytes;
	here.column += peeked.columns;
}

static void skip_line_end(int c) {
	file.at += peeked.bytes;
	cursor.after_cr = c == '\r';
	here.line++;
	here.column = 1;
}

/* A CR ends its line at once, since waiting for an LF would hold back an answer. What is left
 * of CR LF or CR CR LF goes when the next line is wanted. */
static inline void skip_rest_of_cr(void) {
	Span rest = {0, 0};
	if (cursor.after_cr && (continues_with(&rest, "\n") || continues_with(&rest, "\r\n")))
		file.at += rest.bytes;
	cursor.after_cr = false;
}

/* The next character, not cleaned and not checked. */
static int peek_raw(void) {
	peeked.bytes = peeked.columns = 0;
	return char_after(&peeked);
}

static int peek_checked(void) {
	int c = peek_raw();
	if (c == '\0')
		fail(here, "found a NUL byte; if this is UTF-16 without its mark, save it as UTF-8");
	if (file.encoding != UTF8 && (c == SWAPPED_MARK || is_joined_utf8())) {
		fail(here, "found %s joined after UTF-16; a file has one encoding",
			c == SWAPPED_MARK ? "the other byte order" : "UTF-8");
	}
	return c;
}

static void refuse_error_cell(void) {
	static const String CELLS[] = {"N/A", "REF!", "VALUE!", "DIV/0!", "NAME?", "NUM!", "NULL!"};
	for (int i = 0; i < COUNT(CELLS); i++) {
		Span cell = peeked;
		if (!continues_with(&cell, CELLS[i]))
			continue;
		int next = visible_char_after(&cell);
		if (next == EOF || is_line_end(next) || is_separator(next))
			fail(here, "found '#%s', a spreadsheet's error cell; give its value", CELLS[i]);
	}
}

static int peek_unusual(void) {
	if (file.encoding == UNDECIDED)
		detect_encoding();
	int c = peek_checked();
	while (is_invisible(c)) {
		skip_char();
		c = peek_checked();
	}

	if (c == '#' || (c == '/' && continues_with(&peeked, "/")))
		return COMMENT;
	return is_separator(c) || (c == '&' && continues_with(&peeked, "nbsp;")) ? ' ' : c;
}

/* The next clean character, COMMENT or EOF. skip_char or skip_line_end then takes it. */
static inline int peek_char(void) {
	int c = cursor.clean[*file.at];
	peeked.bytes = peeked.columns = 1;
	return c ? c : peek_unusual();
}

static inline int peek_next_char(void) {
	skip_char();
	return peek_char();
}

/* == Words ==
 * What the games read. A word is read only when it is asked for, so nothing waits for input
 * that it does not need. Uses: Characters. */

enum { WORD_SIZE = 32, MOST_AHEAD = 3 };

typedef enum { NUMBER, NAME, LINE_END, FILE_END } Kind;

/* A comment that may not be meant as one. It stays unread until its LINE_END is taken. */
typedef enum { NO_ASIDE, WEB_ADDRESS, NUMBER_SIGN } Aside;

typedef struct {
	Kind kind;
	Aside aside;
	bool first;
	bool joined; /* no separator parts it from the word before */
	bool huge; /* a number past 64 bits, whose value is the greatest */
	bool garbled; /* it has bytes above ASCII that are unsafe to show */
	Wide value;
	Place at;
	char text[2 * WORD_SIZE + 4];
} Word;

static struct {
	Word ahead[MOST_AHEAD]; /* never past a line's end */
	int count;
	Wide on_line; /* how many of this line have been read */
	bool after_colon;
	bool in_aside; /* this line's comment is being read as words */
	bool like_scanf; /* line ends mean nothing, and a number stops at its last digit */
} words;

static void start_reading(String name, int fd) {
	memset(&cursor, 0, sizeof cursor);
	memset(&words, 0, sizeof words);
	here.line = here.column = 1;
	file.name = name;
	file.fd = fd;
	file.last_read = 1;
	file.encoding = UNDECIDED;
	file.at = file.end = file.bytes;
}

static bool is_sign(int c) { return c == '=' || c == ':'; }
static bool is_in_word(int c) { return c > 0 && c != ' ' && !is_line_end(c) && !is_sign(c); }

/* A name too long for any game comes in parts, cut if possible at punctuation or a number. */
static bool is_cut_before(int c, String text, int length) {
	if (length < WORD_SIZE + 2)
		return false;
	bool starts_number = is_digit(c) && !is_digit(text[length - 1]);
	return length >= 2 * WORD_SIZE || starts_number || (c < 0x80 && ispunct(c));
}

static void read_letters(Word *word, int c) {
	int length = 0;
	for (; is_digit(c); c = peek_next_char()) {
		unsigned digit = (unsigned)c - '0';
		word->huge |= word->value >= UINT64_MAX / 10 && word->value > (UINT64_MAX - digit) / 10;
		word->value = word->huge ? UINT64_MAX : word->value * 10 + digit;
		if (length <= WORD_SIZE)
			word->text[length++] = (char)c;
	}

	word->kind = NUMBER;
	bool complete = words.like_scanf && length > 0;
	for (; !complete && is_in_word(c) && !is_cut_before(c, word->text, length);
		 c = peek_next_char()) {
		word->kind = NAME;
		if (c >= 0x80) /* control codes, stray bytes, and marks that break or reorder a line */
			word->garbled |= c < 0xA0 || c >= STRAY || is_within(c, 0x2028, 0x202E);
		length += encode(c, word->text + length);
	}
	word->text[length] = '\0';
}

static void read_line_end(Word *word, int c) {
	word->at = here;
	word->kind = c == EOF ? FILE_END : LINE_END;
	if (c == EOF)
		return;
	skip_line_end(c);
	words.on_line = 0;
	words.in_aside = false;
}

static void read_rest_of_line(Word *word, int (*peek)(void)) {
	int c = peek();
	for (; c != EOF && !is_line_end(c); c = peek())
		skip_char();
	read_line_end(word, c);
}

static void read_comment(Word *word) {
	bool number_sign = peek_raw() == '#';
	if (number_sign)
		refuse_error_cell();

	word->kind = LINE_END;
	if (number_sign && !word->first && is_digit(visible_char_after(&peeked)))
		word->aside = NUMBER_SIGN;
	else if (word->joined && (words.in_aside || (words.after_colon && !number_sign)))
		word->aside = WEB_ADDRESS;
	else
		read_rest_of_line(word, peek_checked);
}

static bool is_end(const Word *word) { return word->kind == LINE_END || word->kind == FILE_END; }

/* Passes over the next word, which must have been looked at. */
static inline void take(void) {
	if (words.ahead[0].aside != NO_ASIDE)
		read_rest_of_line(&words.ahead[0], peek_checked);
	words.count--;
	for (int i = 0; i < words.count; i++)
		words.ahead[i] = words.ahead[i + 1];
}

static void read_word(void) {
	Word *word = &words.ahead[words.count];
	skip_rest_of_cr();
	memset(word, 0, offsetof(Word, text) + 2); /* with room for a sign */
	word->at.line = here.line;
	word->first = words.on_line == 0;
	words.on_line++;
	int c = peek_char();
	word->joined = c != ' ';
	while (c == ' ')
		c = peek_next_char();

	word->at.column = here.column;
	if (is_in_word(c)) {
		read_letters(word, c);
	} else if (is_sign(c)) {
		word->kind = NAME;
		word->text[0] = (char)c;
		skip_char();
	} else if (c == COMMENT) {
		read_comment(word);
	} else {
		read_line_end(word, c);
	}
	words.after_colon = c == ':';
	words.count++;
	if (words.like_scanf && word->kind == LINE_END)
		take();
}

/* The next word. It lasts until it is taken. */
static inline const Word *look(void) {
	while (words.count == 0)
		read_word();
	return &words.ahead[0];
}

/* The word that many after the next, or the line's end if that comes sooner. */
static const Word *look_past(int skipped) {
	const Word *word = look();
	for (int i = 1; i <= skipped && !is_end(word); i++) {
		if (words.count == i)
			read_word();
		word = &words.ahead[i];
	}
	return word;
}

/* In place of taking an aside: goes on to read what it holds as words. */
static void enter_aside(void) {
	peek_raw();
	skip_char();
	words.count = 0;
	words.in_aside = true;
}

static bool at_line_start(void) { return words.count == 0 && words.on_line == 0; }

static void drop_line(void) {
	words.count = 0;
	if (words.on_line > 0)
		read_rest_of_line(&words.ahead[0], peek_raw);
}

static bool at_end(void) { return is_end(look()); }
static bool at_number(void) { return look()->kind == NUMBER; }
static bool at_lone_number(void) { return at_number() && is_end(look_past(1)); }
static inline bool at_word(String name) { return spells(look()->text, name); }
static bool at_break(void) { return at_end() || at_word("restart") || at_word("quit"); }

static inline bool take_if(bool wanted) {
	if (wanted)
		take();
	return wanted;
}

static inline bool take_word(String name) { return take_if(at_word(name)); }
static bool take_line_end(void) { return take_if(look()->kind == LINE_END); }

static void skip_blank_lines(void) {
	while (look()->kind == LINE_END)
		take();
}

/* Adds a word in quotes: cut short between characters, and with nothing unsafe to show. */
static void add_quoted(Text *text, const Word *word) {
	add(text, "'");
	int most = text->length + WORD_SIZE;
	const Byte *c = (const Byte *)word->text;
	for (; *c; c++) {
		bool escaped = iscntrl(*c) || (*c >= 0x80 && word->garbled);
		if (text->length >= most && (escaped || !is_continuation(*c)))
			break;
		add(text, escaped ? "\\x%02X" : "%c", *c);
	}
	add(text, *c ? "...'" : "'");
}

static Text *blame(const Word *word) {
	Text *message = begin_failure(word->at);
	add(message, "found ");
	if (is_end(word))
		add(message, "the end of the %s", word->kind == FILE_END ? "file" : "line");
	else
		add_quoted(message, word);
	add(message, "; ");
	return message;
}

/* Fails at the next word. The arguments are printf's, and say what is allowed there. */
#define refuse(...) (add(blame(look()), __VA_ARGS__), unwind())

static Wide expect_wide(String what, Wide low, Wide high) {
	Wide value = look()->value;
	if (!at_number() || look()->huge || value < low || value > high)
		refuse("%s must be a number from %llu to %llu", what, low, high);
	take();
	return value;
}

static int expect(String what, int low, int high) {
	return (int)expect_wide(what, (Wide)low, (Wide)high);
}

static void expect_break(String allowed) {
	if (!take_line_end() && !at_break())
		refuse("%s", allowed);
}

/* The fast way through tidy files. True if the next line has arrived and is just `count` numbers
 * of one or two digits, none above `most`. skip_line_end then takes it. */
static inline bool peek_tidy_line(Byte *values, int count, int most) {
	if (!at_line_start() || file.encoding != UTF8)
		return false;
	skip_rest_of_cr();

	const Byte *at = file.at;
	int i = 0;
	for (; most <= 9 && i < count - 1 && is_within(at[0] - '0', 0, most) && at[1] == ' '; at += 2)
		values[i++] = (Byte)(at[0] - '0');
	for (; i < count; i++) {
		if (!is_digit(at[0]))
			return false;
		/* No branch on the second digit, which is hard to foresee. */
		int more = most > 9 && is_digit(at[1]);
		int first = at[0] - '0';
		int value = first + more * (9 * first + at[1] - '0');
		values[i] = (Byte)value;
		at += 1 + more;
		if (value > most || (i < count - 1 && cursor.clean[*at++] != ' '))
			return false;
	}
	while (*at == ' ')
		at++;
	if (*at == '\r')
		at++;
	peeked.bytes = (int)(at - file.at) + 1;
	return *at == '\n';
}

/* == Throw names ==
 * Korean is in bytes, since tcc mistranslates \u. Uses: Yutnori rules, Text. */

static const String THROW_NAMES[THROWS] = {"backdo", "do", "gae", "geol", "yut", "mo"};

static const struct {
	Throw result;
	String utf8, decomposed, cp949;
} KOREAN_THROWS[] = {
	{GAE, "\xEA\xB0\x9C", "\xE1\x84\x80\xE1\x85\xA2", "\xB0\xB3"},
	{GEOL, "\xEA\xB1\xB8", "\xE1\x84\x80\xE1\x85\xA5\xE1\x86\xAF", "\xB0\xC9"},
	{DO, "\xEB\x8F\x84", "\xE1\x84\x83\xE1\x85\xA9", "\xB5\xB5"},
	{YUT, "\xEC\x9C\xB7", "\xE1\x84\x8B\xE1\x85\xB2\xE1\x86\xBE", "\xC0\xB7"},
	{MO, "\xEB\xAA\xA8", "\xE1\x84\x86\xE1\x85\xA9", "\xB8\xF0"},
	/* ppaekdo, baekdo and dwitdo */
	{BACKDO, "\xEB\xB9\xBD\xEB\x8F\x84",
		"\xE1\x84\x88\xE1\x85\xA2\xE1\x86\xA8\xE1\x84\x83\xE1\x85\xA9", "\xBB\xAA\xB5\xB5"},
	{BACKDO, "\xEB\xB0\xB1\xEB\x8F\x84",
		"\xE1\x84\x87\xE1\x85\xA2\xE1\x86\xA8\xE1\x84\x83\xE1\x85\xA9", "\xB9\xE9\xB5\xB5"},
	{BACKDO, "\xEB\x92\xB7\xEB\x8F\x84",
		"\xE1\x84\x83\xE1\x85\xB1\xE1\x86\xBA\xE1\x84\x83\xE1\x85\xA9", "\xB5\xDE\xB5\xB5"},
};

static int throw_named(String word) {
	if ((Byte)word[0] < 0x80) {
		for (int result = 0; result < THROWS; result++)
			if (spells(word, THROW_NAMES[result]))
				return result;
		return spells(word, "back-do") || spells(word, "back_do") ? (int)BACKDO : NONE;
	}

	for (int i = 0; i < COUNT(KOREAN_THROWS); i++) {
		if (spells(word, KOREAN_THROWS[i].utf8) || spells(word, KOREAN_THROWS[i].decomposed) ||
			spells(word, KOREAN_THROWS[i].cp949))
			return KOREAN_THROWS[i].result;
	}
	return NONE;
}

/* == Titles ==
 * Skips a line between cases, unless it may be data or a header. Uses: Words, Throw names. */

enum { DATA_NUMBERS = 4, PROSE_WORDS = 4, RIDERS_PROBLEM = 17780 };

#define DIGITS "0123456789"
#define MISPLACED_HEADER "a header must be first on its line"
#define MISPLACED_SETTING "a setting follows its game's name, on one line"
#define BELONGS_UNDER "that word belongs under the header "

/* With the throws, the words that only prose may hold. More would break saved files, so each
 * later game's name holds "yut". */
static const struct {
	String advice, words[7];
} GUARDS[] = {
	{MISPLACED_HEADER, {"grid", "ownership", "yutnori"}},
	{MISPLACED_SETTING, {"limit", "carry", "sides", "players", "pieces", "seed"}},
	{"write the header 'grid carry=bottom'", {"bottom"}},
	{BELONGS_UNDER "ownership", {"roll", "autoplay"}},
	{BELONGS_UNDER "yutnori", {"use", "random"}},
};

typedef struct {
	bool (*at_case)(void);
	bool is_short; /* four numbers after a "#2" may be a case, where others need six */
	bool (*at_data)(void); /* at a word that no title may hold; optional */
	bool may_say_yut_nori;
} TitleRules;

/* What the titles since the last case said. A line of 0 means no such word. */
static struct {
	Word last;
	Word riders_problem;
} titles;

/* One line, as far as it has been read. Its parts are its words, split at punctuation too. */
typedef struct {
	const TitleRules *rules;
	String sign; /* the first reason to refuse the line, unless it is prose */
	Word signed_by;
	Wide digit_runs, ordinary_parts, other_parts, last_numbers;
	bool has_carry, has_carry_bottom, yut_gave_sign;
} Title;

/* NULL if the word is no guard word. */
static String guard_advice(String word) {
	for (int i = 0; i < COUNT(GUARDS); i++)
		for (const String *guard = GUARDS[i].words; *guard; guard++)
			if (spells(word, *guard))
				return GUARDS[i].advice;
	return throw_named(word) == NONE ? NULL : BELONGS_UNDER "yutnori";
}

static bool at_two_numbers(void) { return at_number() && look_past(1)->kind == NUMBER; }
static bool at_numbers(void) { return at_two_numbers() || at_lone_number(); }
static bool at_data(const Title *title) { return title->rules->at_data && title->rules->at_data(); }

NORETURN static void refuse_title(const Word *word, String reason) {
	add(blame(word), "%s (# makes the line a comment)", reason);
	unwind();
}

static void note_sign(Title *title, String sign) {
	if (!title->sign) {
		title->sign = sign;
		title->signed_by = *look();
	}
}

static void check_signs(const Title *title) {
	bool wordy = title->ordinary_parts >= PROSE_WORDS && title->ordinary_parts > title->other_parts;
	bool prose = wordy && title->last_numbers < DATA_NUMBERS && !title->has_carry_bottom;
	if (title->sign && !prose)
		refuse_title(&title->signed_by, title->sign);
}

static void scan_digit_runs(Title *title) {
	char *digits = (char *)strpbrk(look()->text, DIGITS);
	for (; digits; digits = strpbrk(digits, DIGITS)) {
		if (strtoull(digits, &digits, 10) == RIDERS_PROBLEM && !titles.riders_problem.at.line)
			titles.riders_problem = *look();
		title->digit_runs++;
	}
	if (title->digit_runs >= DATA_NUMBERS)
		note_sign(title, "this line looks like data, but does not start as a case does");
}

static void scan_part(Title *title, String part) {
	bool number = strspn(part, DIGITS) == strlen(part);
	String advice = guard_advice(part);
	title->ordinary_parts += !number && !advice;
	title->other_parts += number || advice;
	title->last_numbers = number ? title->last_numbers + 1 : 0;
	title->has_carry_bottom |= title->has_carry && spells(part, "bottom");
	title->has_carry |= spells(part, "carry");

	if (title->rules->may_say_yut_nori && title->yut_gave_sign && spells(part, "nori"))
		title->sign = NULL;
	title->yut_gave_sign = !title->sign && spells(part, "yut");
	if (advice)
		note_sign(title, advice);
}

static void scan_title_word(Title *title) {
	static const char PUNCTUATION[] = "!#$%&*+-./:<=>?@\\^_|~"; /* the rest are separators */
	Word word = *look();
	char last = word.text[strlen(word.text) - 1];
	scan_digit_runs(title);
	for (char *part = strtok(word.text, PUNCTUATION); part; part = strtok(NULL, PUNCTUATION))
		scan_part(title, part);

	String reason = NULL; /* one that prose is no excuse for */
	if (isalpha((Byte)last) && look_past(1)->joined && spells(look_past(1)->text, "="))
		reason = "this looks like a header's setting";
	else if (at_data(title))
		reason = "this looks like part of a case, but no case is open";
	else if (option.strict)
		reason = "--strict skips no line";
	if (reason) {
		check_signs(title);
		refuse_title(look(), reason);
	}
}

/* Looks into "://" and "#2" after a title's first word, for 17780 and for a hidden case. */
static void scan_asides(Title *title) {
	bool numbered = false;
	while (look()->aside != NO_ASIDE) {
		numbered |= look()->aside == NUMBER_SIGN;
		enter_aside();
		for (int numbers = 0; !at_end(); take()) {
			numbers = numbered && at_number() ? numbers + 1 : 0;
			if (numbers == (title->rules->is_short ? 4 : 6) || (numbered && at_data(title)))
				refuse_title(look(), "this looks like a case after a '#'; give it its own line");
			scan_digit_runs(title);
		}
	}
}

static void skip_title(const TitleRules *rules) {
	Title title = {.rules = rules};
	Word head = *look();
	for (; !at_end(); take()) {
		scan_title_word(&title);
		size_t length = strlen(head.text);
		if (!look()->first && length < WORD_SIZE)
			sprintf(
				head.text + length, look()->joined ? "%.*s" : " %.*s", WORD_SIZE + 3, look()->text);
		head.garbled |= look()->garbled;
	}
	check_signs(&title);
	scan_asides(&title);
	titles.last = head;
}

/* == Rows ==
 * All that the driver knows of a game. Uses: Titles. */

enum { MOST_SETTINGS = 6, MOST_PROBLEMS = 3, MOST_STATE = 2048 };

typedef enum {
	RULE, /* it changes what a case means, so the plain form keeps it */
	SEED, /* of `luck` */
	AID /* it only helps to choose moves */
} Role;

typedef struct {
	String key;
	Role role;
	Wide usual, low, high;
	String names[2]; /* what its two values are called, if they are not numbers */
	String capped_by; /* the key of a setting that this one may not exceed */
} Setting;

#define SEED_SETTING .key = "seed", .role = SEED, .usual = 1, .high = UINT64_MAX

static Random luck; /* each header starts this stream afresh */

typedef struct {
	String id, header;
} Problem;

/* Only the name, read_entry, answer, reminder and example are required. */
typedef struct {
	String name;
	Problem problems[MOST_PROBLEMS + 1];
	Setting settings[MOST_SETTINGS + 1];
	bool is_script; /* a case is many entries, up to a header, restart or quit; else just one */
	TitleRules titles; /* without these no line is skipped */
	bool is_default; /* input with no header is this game's, and on a judge is one case */
	bool heads_each_plain_case; /* the plain form always has a header, with every rule */

	void (*configure)(const Wide *values);
	void (*open_case)(void);
	void (*draw)(void); /* for the first board and the last, unless `answer` draws them */
	bool (*read_entry)(void); /* false if the next word is none of this game's */
	void (*explain)(void); /* may refuse such a word with better advice */
	void (*answer)(void);
	void (*flush)(void); /* prints the answers that `answer` has put off */

	void (*prompt)(void); /* this and the next three are for --play */
	bool (*read_shortcut)(void); /* an empty line, or an entry that only a keyboard may give */
	void *state; /* all that undo must put back, besides `luck` */
	size_t state_size; /* at most MOST_STATE */

	String reminder;
	String if_headless; /* for an error that may come from forgetting this header */
	String example;
} Game;

/* == Grid display ==
 * The trace, the picture and the plain form. Uses: Grid rules, Canvas. */

static Grid grid; /* its pieces start the block of memory that holds all its arrays */

static const String COLOUR_NAMES[] = {"white", "red", "blue"};
static const char ARROWS[] = "><^v";

static void print_cell(String before, int cell) {
	printf("%s%d,%d", before, cell / grid.stride, cell % grid.stride);
}

static void print_stack(String before, int number, bool arrows) {
	const Piece *piece = &grid.piece[number];
	if (piece->below)
		print_stack(before, piece->below, arrows);
	printf("%s%d", piece->below ? "," : before, number);
	if (arrows)
		putchar(ARROWS[piece->heading]);
}

static void trace_grid_move(int turn, int number, Piece before) {
	static const String HEADINGS[] = {"right", "left", "up", "down"};
	static const String MOVES[2][2] = {{"ride", "step"}, {"stay", "bounce"}};
	Piece after = grid.piece[number];
	bool reversed = after.heading != before.heading;
	bool moved = after.cell != before.cell;
	printf(" turn=%d piece=%d", turn, number);
	print_cell(" from=", before.cell);
	print_cell(" to=", after.cell);
	printf(" colour=%s move=%s facing=%s", COLOUR_NAMES[grid.colour[after.cell]],
		MOVES[reversed][moved], HEADINGS[after.heading]);
	print_stack(" stack=", grid.top[after.cell], false);
	putchar('\n');
	check_output();
}

/* A row is as many lines high as its tallest stack. */
static void draw_grid_row(int row, int width) {
	static const int INKS[] = {FAINT, RED_INK, BLUE_INK};
	int base = 0;
	for (int column = 1; column <= grid.n; column++)
		base = larger(base, stack_height(&grid, cell_at(&grid, row, column)) - 1);

	paint(base, 0, NO_INK, "%2d |", row);
	for (int column = 1; column <= grid.n; column++) {
		int cell = cell_at(&grid, row, column);
		paint(base, column * width, INKS[grid.colour[cell]], "%c", ".RB"[grid.colour[cell]]);
		int line = base - stack_height(&grid, cell);
		for (int number = grid.top[cell]; number != 0; number = grid.piece[number].below) {
			line++;
			paint(line, column * width + 1, PLAYER_INK, "%d%c", number,
				ARROWS[grid.piece[number].heading]);
		}
	}
	print_canvas();
}

static void draw_grid(int turn) {
	int width = 4 + snprintf(NULL, 0, "%d", grid.k);
	if ((grid.n + 1) * width <= CANVAS_WIDTH) {
		printf(" after turn %d (. white, R red, B blue)\n", turn);
		for (int column = 1; column <= grid.n; column++)
			paint(0, column * width, NO_INK, "%d", column);
		print_canvas();
		for (int row = 1; row <= grid.n; row++)
			draw_grid_row(row, width);
		return;
	}

	printf(" after turn %d (too wide to draw; stacks from the bottom up)\n", turn);
	for (int cell = 0; cell < cell_at(&grid, grid.n + 1, 0); cell++) {
		if (grid.top[cell] == 0)
			continue;
		print_cell(" ", cell);
		printf(" %s", COLOUR_NAMES[grid.colour[cell]]);
		print_stack(" ", grid.top[cell], true);
		putchar('\n');
	}
}

static void print_plain_grid(void) {
	add(plain(), "%d %d\n", grid.n, grid.k);
	for (int row = 1; row <= grid.n; row++) {
		for (int column = 1; column <= grid.n; column++) {
			add_number(plain(), grid.colour[cell_at(&grid, row, column)]);
			add_string(plain(), column < grid.n ? " " : "\n");
		}
	}
	for (const Piece *piece = grid.piece + 1; piece <= grid.piece + grid.k; piece++) {
		add(plain(), "%d %d %d\n", piece->cell / grid.stride, piece->cell % grid.stride,
			piece->heading + 1);
	}
}

/* == Grid ==
 * Reads a case, and plays or queues it.
 * Uses: Grid riders, Grid batch kernel, Rows, Grid display. */

enum { MAX_N = 1024, MAX_K = 65535, DIRECTIONS = 4 };
static const Wide MAX_GRID_MOVES = 10000000000; /* k times limit */

enum { QUEUE_SIZE = 6000 };
enum { WORTH_BATCHING = 8 }; /* fewer games than this are quicker one by one */
enum { LONGEST_BATCHED = 100000 }; /* one very long game would keep every lane running */

static int turn_limit;
static bool bottom_only;

static Piece *snapshot;

static struct {
	int count;
	int streak; /* games since answers were last wanted, up to WORTH_BATCHING */
	Job job[QUEUE_SIZE];
} queue;

static void configure_grid(const Wide *values) {
	enum { LIMIT, CARRY };
	turn_limit = (int)values[LIMIT];
	bottom_only = values[CARRY];
}

static void clear_grid(void) {
	static size_t capacity;
	grid.stride = larger(grid.n + 2, ROW);
	size_t cells = (size_t)grid.stride * (size_t)grid.stride;
	size_t pieces = (size_t)larger(grid.k, JUDGE_K) + 1;
	size_t size = 2 * pieces * sizeof(Piece) + cells * (sizeof *grid.top + 1);
	if (size > capacity) {
		free(grid.piece);
		grid.piece = (Piece *)malloc(size);
		if (!grid.piece)
			fail(NOWHERE, "out of memory");
		capacity = size;
	}

	memset(grid.piece, 0, size - cells);
	snapshot = grid.piece + pieces;
	grid.top = (uint16_t *)(snapshot + pieces);
	grid.colour = (Byte *)memset(grid.top + cells, BLUE, cells);
}

static void read_grid_row(int row, bool one_line) {
	Byte *colours = grid.colour + cell_at(&grid, row, 1);
	if (peek_tidy_line(colours, grid.n, BLUE)) {
		skip_line_end('\n');
		return;
	}

	if (!one_line)
		skip_blank_lines();
	long long count = 0;
	for (; count < grid.n && !at_end(); count++) {
		if (!at_number() || look()->value > BLUE)
			refuse("a colour in row %d must be 0 (white), 1 (red) or 2 (blue)", row);
		colours[count] = (Byte)look()->value;
		take();
	}
	if (count == grid.n && one_line)
		return;

	Place at = look()->at;
	while (take_if(at_number()))
		count++;
	if (count != grid.n) {
		fail(at, "row %d has %lld colour%s; this board needs %d%s", row, count,
			count == 1 ? "" : "s", grid.n,
			one_line ? " (a line holds n and k alone, or the whole case)" : "");
	}
	if (!take_line_end() && !at_end())
		refuse("row %d ends after %d colours", row, grid.n);
}

static inline bool place_piece(int number, int row, int column, int direction) {
	int cell = cell_at(&grid, row, column);
	int room = option.strict ? 1 : WINNING_STACK - 1;
	bool exists = is_within(row, 1, grid.n) && is_within(column, 1, grid.n) &&
		is_within(direction, 1, DIRECTIONS);
	if (!exists || stack_height(&grid, cell) >= room)
		return false;
	drop_piece(&grid, number, cell);
	grid.piece[number].heading = (uint16_t)(direction - 1);
	return true;
}

static void read_grid_piece(int number, bool one_line) {
	Byte tidy[3];
	if (peek_tidy_line(tidy, 3, MAX_N) && place_piece(number, tidy[0], tidy[1], tidy[2])) {
		skip_line_end('\n');
		return;
	}

	if (!one_line)
		skip_blank_lines();
	if (!at_number())
		refuse("piece %d of %d needs a row, a column and a direction", number, grid.k);
	Place at = look()->at;
	int row = expect("a piece's row", 1, grid.n);
	int column = expect("a piece's column", 1, grid.n);
	int direction = expect("a piece's direction", 1, DIRECTIONS);
	if (!place_piece(number, row, column, direction)) {
		fail(at, "piece %d starts on a taken cell; %s", number,
			option.strict ? "--strict allows one on each" : "at most three may share one");
	}

	bool ends_line = !words.like_scanf && (!one_line || number == grid.k);
	if (ends_line && !take_line_end() && !at_break())
		refuse("piece %d's line ends after its row, column and direction", number);
}

static bool read_grid(void) {
	if (!at_number())
		return false;
	if (titles.riders_problem.at.line && !bottom_only) {
		titles.last.at.line = 0;
		refuse_title(&titles.riders_problem, "problem 17780 needs the header 'grid carry=bottom'");
	}

	Wide affordable = MAX_GRID_MOVES / (Wide)turn_limit;
	if (option.strict) {
		grid.n = expect("under --strict, n", JUDGE_LEAST, JUDGE_N);
		grid.k = expect("under --strict, k", JUDGE_LEAST, JUDGE_K);
	} else {
		grid.n = expect("the board's size n", 1, MAX_N);
		grid.k = affordable < MAX_K ? expect("under this limit, k", 1, (int)affordable)
									: expect("the piece count k", 1, MAX_K);
	}

	clear_grid();
	bool one_line = !take_line_end() && !at_end();
	for (int row = 1; row <= grid.n; row++)
		read_grid_row(row, one_line);
	for (int number = 1; number <= grid.k; number++)
		read_grid_piece(number, one_line);
	if (show.plain)
		print_plain_grid();
	return true;
}

/* Returns the cell of the stack that ends the game, or 0. */
static int play_grid_turn(int turn) {
	for (int number = 1; number <= grid.k; number++) {
		Piece before = grid.piece[number];
		bool has_go = !bottom_only || !is_riding(&grid, number);
		bool ends = has_go && move_piece(&grid, number);
		if (show.trace)
			trace_grid_move(turn, number, before);
		if (ends)
			return grid.piece[number].cell;
	}
	return 0;
}

static int play_grid(void) {
	size_t size = (size_t)(grid.k + 1) * sizeof(Piece); /* a Piece has no padding to compare */
	int turn = 0, snapshot_turn = 0, last_cell = 0;
	bool repeated = false;
	while (!last_cell && !repeated && turn < turn_limit) {
		if (show.each_board)
			draw_grid(turn);
		if (is_snapshot_turn(turn)) {
			memcpy(snapshot, grid.piece, size);
			snapshot_turn = turn;
		}
		turn++;
		last_cell = play_grid_turn(turn);
		repeated = memcmp(snapshot, grid.piece, size) == 0;
	}

	if (show.last_board)
		draw_grid(turn);
	if (show.trace && last_cell) {
		printf(" end: turn=%d", turn);
		print_cell(" at=", last_cell);
		print_stack(" stack=", grid.top[last_cell], false);
		putchar('\n');
	} else if (show.trace && repeated) {
		printf(" end: never; turns %d and %d leave the same state\n", snapshot_turn, turn);
	} else if (show.trace) {
		printf(" end: no stack of four within limit=%d\n", turn);
	}
	return last_cell ? turn : NEVER;
}

static void flush_grid(void) {
	if (queue.count > 0)
		play_batch(queue.job, queue.count, turn_limit, bottom_only);
	for (int i = 0; i < queue.count; i++)
		print_number_answer(queue.job[i].answer);
	queue.count = queue.streak = 0;
}

static void answer_grid(void) {
	bool fits = grid.n <= JUDGE_N && grid.k <= JUDGE_K && turn_limit <= LONGEST_BATCHED;
	if (!fits || show.trace || show.last_board || !can_play_batches())
		flush_grid();
	if (queue.streak < WORTH_BATCHING) {
		queue.streak++;
		print_number_answer(play_grid());
		return;
	}

	Job *job = &queue.job[queue.count++];
	job->k = grid.k;
	memcpy(job->piece, grid.piece, sizeof job->piece);
	memcpy(job->colour, grid.colour, sizeof job->colour);
	if (queue.count == QUEUE_SIZE) {
		flush_grid();
		queue.streak = WORTH_BATCHING;
	}
}

static const Game GRID_GAME = {
	.name = "grid",
	.problems = {{"17837", "grid"}, {"codetree", "grid"}, {"17780", "grid carry=bottom"}},
	.settings = {{.key = "limit", .usual = 1000, .low = 1, .high = BILLION},
		{.key = "carry", .high = 1, .names = {"any", "bottom"}}},
	.titles = {.at_case = at_two_numbers},
	.is_default = true,
	.configure = configure_grid,
	.read_entry = read_grid,
	.answer = answer_grid,
	.flush = flush_grid,
	.reminder = "a case starts with two numbers, n and k",
	.example =
		"  2 1    # n k\n"
		"  0 1    # n rows: 0 white, 1 red, 2 blue\n"
		"  2 0\n"
		"  1 1 4  # k pieces: row, column, direction (1 right, 2 left, 3 up, 4 down)\n",
};

/* == Ownership ==
 * Reads rounds, and shows the ring. Uses: Ownership rules, Canvas, Rows. */

static Ring ring;

static char shown_owner(int cell) { return (char)(ring.owner[cell] ? ring.owner[cell] : '-'); }

static void draw_ring(void) {
	const Point centre = {33, 6};
	for (int cell = 0; cell < RING_CELLS; cell++) {
		Text label;
		add(cleared(&label), "[%d %c]", cell, shown_owner(cell));
		for (int player = 0; player < SEATS; player++)
			if (ring.at[player] == cell)
				add(&label, "%c", 'a' + player);

		Point at = on_ellipse(centre, centre, cell / (double)RING_CELLS);
		int ink = ring.owner[cell] ? PLAYER_INK + ring.owner[cell] - 'A' : NO_INK;
		paint((int)at.y, (int)at.x, ink, "%s", label.bytes);
	}
	paint(5, 29, NO_INK, "after round %llu", ring.rounds);
	paint(7, 26, FAINT, "[cell OWNER]players");
	print_canvas();
}

static void play_round(const int dice[SEATS]) {
	ring.rounds++;
	for (int player = 0; player < SEATS && !is_ring_full(&ring); player++) {
		bool claimed = move_on_ring(&ring, player, dice[player]);
		if (!show.trace)
			continue;
		printf(" round=%llu player=%c die=%d cell=%d ", ring.rounds, 'A' + player, dice[player],
			ring.at[player]);
		printf(claimed ? "claimed\n" : "owner=%c\n", shown_owner(ring.at[player]));
	}
	if (show.plain)
		add(plain(), "%d,%d,%d,%d\n", dice[0], dice[1], dice[2], dice[3]);
	if (show.each_board)
		draw_ring();
}

static void roll_rounds(int count) {
	for (int round = 0; round < count && !is_ring_full(&ring); round++) {
		int dice[SEATS];
		for (int player = 0; player < SEATS; player++)
			dice[player] = random_bits(&luck, 2) + 1;
		play_round(dice);
	}
}

static bool read_ring_entry(void) {
	if (at_number()) {
		int dice[SEATS];
		for (int player = 0; player < SEATS; player++)
			dice[player] = expect("each of a round's four dice", 1, DIE_FACES);
		if (!is_ring_full(&ring))
			play_round(dice);
	} else if (take_word("roll")) {
		if (!at_number() && !at_break() && !at_word("roll") && !at_word("autoplay") &&
			!at_word("a"))
			return false; /* a mistyped count must not roll one round */
		roll_rounds(at_number() ? expect("a count of rounds", 1, BILLION) : 1);
	} else if (take_word("autoplay")) {
		roll_rounds(BILLION);
	} else if (!take_word("a")) {
		return false;
	} else if (!take_word("b") || !take_word("c") || !take_word("d")) {
		refuse("the column heads are A B C D (# starts a comment)");
	}
	return true;
}

static bool read_ring_shortcut(void) {
	if (at_end())
		roll_rounds(1);
	return at_end();
}

static void open_ring(void) { memset(&ring, 0, sizeof ring); }

static void answer_ring(void) {
	Text score;
	add(cleared(&score), "A=%d B=%d C=%d D=%d", ring.owned[0], ring.owned[1], ring.owned[2],
		ring.owned[3]);
	print_answer(score.bytes);
}

static void prompt_ring(void) {
	puts(is_ring_full(&ring) ? " Game over: type restart or quit."
							 : " Press Enter to roll a round.");
}

static const Game OWNERSHIP_GAME = {
	.name = "ownership",
	.problems = {{"ownership", "ownership"}},
	.settings = {{SEED_SETTING}},
	.is_script = true,
	.open_case = open_ring,
	.draw = draw_ring,
	.read_entry = read_ring_entry,
	.answer = answer_ring,
	.prompt = prompt_ring,
	.read_shortcut = read_ring_shortcut,
	.state = &ring,
	.state_size = sizeof ring,
	.reminder = "entries are four dice (1 to 4), roll [N], autoplay",
	.if_headless = "rounds of four dice need the header ownership",
	.example =
		"  2,4,2,2   # a round: the dice of A, B, C and D\n"
		"  roll 3    # random rounds\n"
		"  autoplay  # roll until every cell is owned\n",
};

/* == Yut display ==
 * Names, moves and pictures on a yut board. Uses: Canvas, Throw names. */

static const String STATION_NAMES[STATIONS] = {"start", "R1", "R2", "R3", "R4", "R5", "R6", "R7",
	"R8", "R9", "R10", "R11", "R12", "R13", "R14", "R15", "R16", "R17", "R18", "R19", "R20", "R21",
	"R22", "R23", "R24", "R25", "R26", "R27", "R28", "R29", "R30", "R31", "R32", "R33", "R34",
	"R35", "R36", "R37", "R38", "R39", "R40", "S1a", "S1b", "S2a", "S2b", "S3a", "S3b", "S4a",
	"S4b", "S5a", "S5b", "S6a", "S6b", "S7a", "S7b", "S8a", "S8b", "C", "end"};

/* The second player's third piece is 3, B3 or c. */
typedef enum { NUMBERED, TAGGED, LETTERED } Naming;

static Position now; /* of whichever of these games is in hand */

/* Made when it is first wanted. */
static const Board *board_with(int sides) {
	static Board boards[MAX_SIDES + 1];
	if (boards[sides].sides == 0)
		make_board(&boards[sides], sides);
	return &boards[sides];
}

static void add_piece(Text *text, int player, int piece, Naming naming) {
	if (naming == NUMBERED)
		add(text, "%d", piece + 1);
	else if (naming == TAGGED)
		add(text, "%c%d", 'A' + player, piece + 1);
	else
		add(text, "%c", (player == 0 ? 'A' : 'a') + piece);
}

static void add_stack(Text *text, Station station, Naming naming) {
	int player = player_on(&now.stacks, station);
	String gap = "";
	for (int piece = 0; piece < now.pieces; piece++) {
		if (now.stacks.at[player][piece] == station) {
			add_string(text, gap);
			add_piece(text, player, piece, naming);
			gap = ",";
		}
	}
}

static void add_movers(Text *text, const Move *move, Naming naming) {
	if (move->from == START)
		add_piece(text, now.player, move->piece, naming);
	else
		add_stack(text, move->from, naming);
}

/* The middle of a trace's line, before the move is made. */
static void trace_walk(const Move *move, Naming naming) {
	Text line;
	add(cleared(&line), "%s pieces=", THROW_NAMES[move->result]);
	add_movers(&line, move, naming);
	add(&line, " walk=%s", STATION_NAMES[move->from]);
	const Byte *way = now.board->landing[move->from];
	for (int step = 1; step < (int)move->result && way[step] != END; step++)
		add(&line, ",%s", STATION_NAMES[way[step]]);
	add(&line, ",%s", STATION_NAMES[move->to]);

	if (move->met != NOBODY) {
		add(&line, " %s=p%d:", captures(&now, move) ? "capture" : "stack", move->met + 1);
		add_stack(&line, move->to, naming);
	}
	fputs(line.bytes, stdout);
}

static void paint_station(Naming naming, Station station, int row, int column) {
	int player = player_on(&now.stacks, station);
	Text label, stack;
	if (player == NOBODY) {
		add(cleared(&label), " %s ", STATION_NAMES[station]);
	} else {
		add_stack(cleared(&stack), station, naming);
		int first = (int)strcspn(stack.bytes, ",");
		add(cleared(&label), " [%.*s%s] ", first, stack.bytes, first < stack.length ? "+" : "");
	}
	int ink = player == NOBODY ? NO_INK : PLAYER_INK + player;
	paint(row, column - label.length / 2, ink, "%s", label.bytes);
}

/* Stations from `first` on, with dots between. On a steep line each stands where the line
 * crosses its row, which keeps the line straight. */
static void paint_line(Naming naming, Point from, Point to, Station first, int steps) {
	double rise = to.y - from.y;
	for (int half = 1; half < 2 * steps; half++) {
		double part = half * 0.5 / steps;
		int row = rounded(from.y + rise * part);
		if (rise * rise >= steps * steps)
			part = (row - from.y) / rise;
		int column = rounded(from.x + (to.x - from.x) * part);

		if (half % 2 == 0)
			paint_station(naming, first + half / 2 - 1, row, column);
		else if (!canvas.glyph[row][column])
			paint(row, column, FAINT, ".");
	}
}

static void draw_position(Naming naming) {
	/* From the square up: ellipses on which the corners keep all labels apart. */
	static const Point CENTRES[] = {{23, 5}, {33, 8}, {35, 7}, {38, 12}, {39, 12}};
	static const Point RADII[] = {{28.3, 7}, {31.5, 8}, {32, 8}, {36, 12}, {39, 13}};
	int sides = now.board->sides;
	Point centre = CENTRES[sides - SQUARE], radius = RADII[sides - SQUARE];

	Point corner = on_ellipse(centre, radius, 0.5 / sides);
	for (int number = 1; number <= sides; number++) {
		Point before = corner;
		corner = on_ellipse(centre, radius, (number + 0.5) / sides);
		paint_line(naming, before, corner, SIDE * (number - 1) + 1, SIDE);
		paint_line(naming, corner, centre, outer(number), 3);
		paint_station(naming, SIDE * number, (int)corner.y, (int)corner.x);
	}
	paint_station(naming, CENTRE, (int)centre.y, (int)centre.x);
	paint((int)corner.y, (int)corner.x + 4, FAINT, "home");

	for (int player = 0; player < now.players; player++) {
		int row = canvas.height;
		paint(row, 0, NO_INK, "player %d:", player + 1);
		for (int piece = 0; piece < now.pieces; piece++) {
			Text name;
			add_piece(cleared(&name), player, piece, naming);
			paint(row, 10 * (piece + 1), PLAYER_INK + player, "%s=%s", name.bytes,
				STATION_NAMES[now.stacks.at[player][piece]]);
		}
	}
	print_canvas();
}

/* == Yutnori display ==
 * The trace, hints, the answer and the prompt. Uses: Yutnori adviser, Yut display. */

static bool is_won(void) { return now.winner != NOBODY; }
static void draw_yutnori(void) { draw_position(TAGGED); }

/* Before the move is made. `thrown` is false for a held result. */
static void trace_move(const Move *move, bool thrown) {
	printf(" player=%d %s=", now.player + 1, thrown ? "throw" : "use");
	if (move->piece == NONE)
		printf("backdo void");
	else
		trace_walk(move, NUMBERED);

	Position after = now;
	apply_move(&after, move);
	int extra = (thrown && earns_throw(move->result)) + captures(&now, move);
	if (after.winner != NOBODY)
		printf("\n end: winner=%d", after.winner + 1);
	else if (extra > 0)
		printf(" extra=%d", extra);
	putchar('\n');
}

static void print_wins(int wins, int games) {
	int tenths = (wins * 1000 + games / 2) / games;
	printf(" wins=%d.%d%%\n", tenths / 10, tenths % 10);
}

static void print_hints(const Adviser *adviser) {
	if (should_throw(&now)) {
		printf(" hint: throw");
		print_wins(count_wins(adviser, &now, now.player), adviser->effort);
		return;
	}

	Advice advice[MAX_MOVES];
	int count = advise(adviser, &now, advice);
	for (int i = 0; i < count; i++) {
		const Move *move = &advice[i].move;
		printf(" hint: use %s", THROW_NAMES[move->result]);
		if (move->piece == NONE)
			printf(" void");
		else
			printf(" %d to=%s", move->piece + 1, STATION_NAMES[move->to]);
		print_wins(advice[i].wins, adviser->effort);
	}
}

static void answer_yutnori(void) {
	static const String LABELS[] = {" p1=", " p2=", " p3=", " p4="};
	Text line;
	if (!is_won())
		add(cleared(&line), "winner=none throws=%llu next=%d", now.throws, now.player + 1);
	else
		add(cleared(&line), "winner=%d throws=%llu next=none", now.winner + 1, now.throws);
	for (int player = 0; player < now.players; player++) {
		for (int piece = 0; piece < now.pieces; piece++) {
			add_string(&line, piece == 0 ? LABELS[player] : ",");
			add_string(&line, STATION_NAMES[now.stacks.at[player][piece]]);
		}
	}
	print_answer(line.bytes);
}

/* What has happened since the last prompt. The trace says the same, but scrolls away. */
static Text news;

/* Only the end of a long story is kept. */
static Text *more_news(void) { return news.length > 5 * SCREEN_WIDTH ? cleared(&news) : &news; }

static void describe_move(Text *text, const Move *move, Naming naming) {
	if (move->piece == NONE) {
		add(text, "no piece is on the board to move back");
		return;
	}
	add_movers(text, move, naming);
	add(text, " to %s%s", STATION_NAMES[move->to], move->to == END ? " (finish)" : "");
	if (move->met != NOBODY) {
		add(text, captures(&now, move) ? " (capture " : " (stack on ");
		add_stack(text, move->to, TAGGED);
		add(text, ")");
	}
}

static bool holds_void_backdo(void) {
	return find_held(&now, BACKDO) != NONE && default_piece(&now, BACKDO) == NONE;
}

static void print_choices(const Move *moves, int count) {
	Text line;
	cleared(&line);
	for (const Move *move = moves; move < moves + count; move++) {
		if (line.length == 0)
			add(&line, "%s: %s", THROW_NAMES[move->result], move->piece == NONE ? "" : "piece ");
		else
			add(&line, "; ");
		describe_move(&line, move, NUMBERED);
		if (move == moves + count - 1 || move[1].result != move->result) {
			print_wrapped("   ", line.bytes);
			cleared(&line);
		}
	}
}

static void prompt_yutnori(void) {
	if (news.length > 0)
		print_wrapped(" ", news.bytes + 1);
	cleared(&news);
	printf(" Player %d (%c)", now.player + 1, 'A' + now.player);
	if (is_won()) {
		puts(" wins! Type restart for another game, or quit.");
		return;
	}

	Move moves[MAX_MOVES];
	int count = list_moves(&now, moves);
	if (now.owed > 0 || count == 0) {
		printf(": press Enter to throw%s.\n", count > 0 ? " again, or type a piece's number" : "");
	} else if (holds_void_backdo()) {
		printf(": press Enter to pass the backdo%s.\n",
			count > 1 ? ", or type a throw and a piece" : "");
	} else {
		const Move *last = &moves[count - 1];
		printf(": type a piece's number to move it by %s", THROW_NAMES[moves[0].result]);
		if (last->result != moves[0].result)
			printf(", or type '%s %d'", THROW_NAMES[last->result], last->piece + 1);
		puts(".");
	}
	print_choices(moves, count);
}

/* == Yutnori ==
 * Plays entries, each checked whole before it changes anything, and the computer's turns.
 * Uses: Rows, Yutnori display. */

enum { HOLD = -2 }; /* in place of a piece, as NONE stands for the default piece */

static struct {
	int sides, players, pieces, effort;
	int humans; /* the players after these are the computer's */
} yut;

static const Adviser *current_adviser(void) {
	static Adviser advisers[MAX_SIDES + 1];
	if (advisers[yut.sides].effort != yut.effort)
		make_adviser(&advisers[yut.sides], now.board, yut.effort);
	return &advisers[yut.sides];
}

static void show_move(const Move *move, bool thrown) {
	if (show.trace)
		trace_move(move, thrown);
	if (show.plain) {
		add(plain(), "%s%s", thrown ? "" : "use ", THROW_NAMES[move->result]);
		add(plain(), move->piece == NONE ? "\n" : " %d\n", move->piece + 1);
	}
	if (option.play) {
		add(more_news(), move->piece == NONE ? " Void: " : " Moved ");
		describe_move(&news, move, TAGGED);
		add(&news, ".");
	}
}

/* A piece that cannot move by this result stands for the default piece too. */
static void move_by(Throw result, int piece, bool thrown) {
	if (piece == NONE || !can_move(&now, piece, result))
		piece = default_piece(&now, result);
	Move move = plan_move(&now, piece, result);
	show_move(&move, thrown);

	int mover = now.player;
	apply_move(&now, &move);
	show.drawn &= piece == NONE;
	if (show.each_board && (is_won() || now.player != mover))
		draw_yutnori();
}

static void play_throw(Throw result, int piece) {
	if (option.play) {
		add(more_news(), " %c threw %s.", 'A' + now.player, THROW_NAMES[result]);
		show.drawn = false; /* so that the board comes again, just above the choices */
	}
	if (piece != HOLD) {
		count_throw(&now, result);
		move_by(result, piece, true);
		return;
	}

	throw_and_hold(&now, result);
	if (show.trace) {
		printf(" player=%d throw=%s held%s\n", now.player + 1, THROW_NAMES[result],
			earns_throw(result) ? " extra=1" : "");
	}
	if (show.plain)
		add(plain(), "%s hold\n", THROW_NAMES[result]);
}

static void play_held(Throw result, int piece) {
	release_result(&now, result);
	move_by(result, piece, false);
}

static void play_computer_turns(void) {
	while (now.player >= yut.humans && !is_won()) {
		Move moves[MAX_MOVES];
		Advice advice[MAX_MOVES];
		if (should_throw(&now)) {
			play_throw(random_throw(&luck), HOLD);
		} else if (list_moves(&now, moves) == 1) {
			play_held(moves[0].result, moves[0].piece);
		} else if (advise(current_adviser(), &now, advice) > 0) {
			play_held(advice[0].move.result, advice[0].move.piece);
		}
	}
}

static void autoplay(void) {
	while (!is_won()) {
		if (now.held_count > 0)
			play_held((Throw)now.held[0], NONE);
		else
			play_throw(random_throw(&luck), NONE);
		play_computer_turns();
	}
}

static bool at_check(void) {
	String word = look()->text;
	return lower(word[0]) == 'p' && is_within(word[1], '1', '4') && !word[2];
}

static bool at_yutnori_entry(void) {
	return throw_named(look()->text) != NONE || at_check() || at_word("use") || at_word("random") ||
		at_word("autoplay") || at_word("hint");
}

static void explain_yutnori(void) {
	static const String SHAPES[] = {"square", "pentagon", "hexagon", "heptagon", "octagon"};
	if (at_number())
		refuse("a number is a piece, and follows a throw, as in 'gae 1'%s",
			look()->first ? "" : "; settings are written sides=5 players=2 pieces=4");
	for (int i = 0; i < COUNT(SHAPES); i++)
		if (at_word(SHAPES[i]))
			refuse("for that board write the header 'yutnori sides=%d'", SQUARE + i);
}

/* The piece written for a move, or NONE. `result` is DO for a throw yet to be drawn. */
static int read_piece(Throw result) {
	if (!at_number())
		return NONE;
	Place at = look()->at;
	int piece = expect("a piece", 1, yut.pieces) - 1;
	if (is_won() || can_move(&now, piece, result))
		return piece;

	Station station = station_of(&now, piece);
	int other = default_piece(&now, station == END ? DO : result);
	if (other != NONE) {
		fail(at, "piece %d is at %s, so it cannot move%s; try piece %d", piece + 1,
			STATION_NAMES[station], station == START ? " back" : "", other + 1);
	}
	return piece;
}

/* A mistyped piece must not move the default one. */
static bool is_piece_mistyped(int piece) {
	return piece == NONE && !at_break() && !at_yutnori_entry();
}

static void try_throw(Place at, int written, int piece) {
	if (now.owed == 0)
		fail(at, "player %d has no throw left; move by a held result", now.player + 1);
	if (piece == HOLD && now.held_count == MAX_HELD)
		fail(at, "at most %d results may be held; use one", MAX_HELD);
	play_throw(written == NONE ? random_throw(&luck) : (Throw)written, piece);
}

static bool read_throw(int written) {
	Place at = look()->at;
	take();
	int piece = HOLD;
	if (!take_word("hold"))
		piece = read_piece(written == NONE ? DO : (Throw)written);
	if (is_piece_mistyped(piece))
		return false;
	if (!is_won())
		try_throw(at, written, piece);
	return true;
}

static bool read_use(void) {
	int named = throw_named(look()->text);
	if (named != NONE && spells(look_past(1)->text, "hold")) {
		take();
		refuse("a held result cannot be held again; use moves a piece by it");
	}
	if (named == NONE || (!is_won() && find_held(&now, (Throw)named) == NONE))
		refuse("use takes a result that player %d holds, as after 'mo hold'", now.player + 1);
	take();

	int piece = read_piece((Throw)named);
	if (is_piece_mistyped(piece))
		return false;
	if (!is_won())
		play_held((Throw)named, piece);
	return true;
}

static bool read_yutnori_entry(void) {
	if (option.strict && is_won() && at_yutnori_entry())
		refuse("--strict allows no entry after the win");
	int named = throw_named(look()->text);
	bool known = true;
	if (named != NONE || at_word("random")) {
		known = read_throw(named);
	} else if (take_word("use")) {
		known = read_use();
	} else if (at_check()) {
		if (!is_won() && look()->text[1] != '1' + now.player)
			refuse("it is player %d's go (yut, mo and a capture earn a throw)", now.player + 1);
		take();
		take_word(":");
	} else if (take_word("autoplay")) {
		autoplay();
	} else if (!take_word("hint")) {
		known = false;
	} else if (show.answer && !is_won()) {
		print_hints(current_adviser());
	}
	play_computer_turns();
	return known;
}

/* Enter, a number alone, or a held result with no "use" before it. */
static bool read_yutnori_shortcut(void) {
	if (is_won())
		return at_end();
	int named = throw_named(look()->text);
	if (at_end() && now.owed == 0 && holds_void_backdo()) {
		play_held(BACKDO, NONE);
	} else if (at_end()) {
		try_throw(look()->at, NONE, HOLD);
	} else if (look()->first && at_lone_number()) {
		if (now.held_count == 0)
			refuse("nothing is held; press Enter to throw");
		Throw oldest = (Throw)now.held[0];
		play_held(oldest, read_piece(oldest));
	} else if (now.owed > 0 || named == NONE || find_held(&now, (Throw)named) == NONE) {
		return false;
	} else if (!read_use()) {
		refuse("a piece's number belongs here");
	}
	play_computer_turns();
	return true;
}

static void configure_yutnori(const Wide *values) {
	enum { SIDES, PLAYERS, PIECES, COMPUTER, EFFORT };
	yut.sides = (int)values[SIDES];
	yut.players = (int)values[PLAYERS];
	yut.pieces = (int)values[PIECES];
	yut.humans = yut.players - (int)values[COMPUTER];
	yut.effort = (int)values[EFFORT];
}

static void open_yutnori(void) {
	start_position(&now, board_with(yut.sides), yut.players, yut.pieces);
	cleared(&news);
	if (show.each_board)
		draw_yutnori(); /* before the computer can change it */
	play_computer_turns();
}

static const Game YUTNORI_GAME = {
	.name = "yutnori",
	.problems = {{"yutnori", "yutnori"}},
	.settings = {{.key = "sides", .usual = SQUARE, .low = SQUARE, .high = MAX_SIDES},
		{.key = "players", .usual = 2, .low = 2, .high = MAX_PLAYERS},
		{.key = "pieces", .usual = 4, .low = 2, .high = MAX_PIECES},
		{.key = "computer", .role = AID, .high = MAX_PLAYERS, .capped_by = "players"},
		{.key = "effort", .role = AID, .usual = 2000, .low = 1, .high = 1000000}, {SEED_SETTING}},
	.is_script = true,
	.heads_each_plain_case = true,
	.configure = configure_yutnori,
	.open_case = open_yutnori,
	.draw = draw_yutnori,
	.read_entry = read_yutnori_entry,
	.explain = explain_yutnori,
	.answer = answer_yutnori,
	.prompt = prompt_yutnori,
	.read_shortcut = read_yutnori_shortcut,
	.state = &now,
	.state_size = sizeof now,
	.reminder = "entries are backdo|do|gae|geol|yut|mo|random [PIECE|hold], use, hint, autoplay",
	.example =
		"  gae 1       # move piece 1 by a throw: backdo -1, do 1, gae, geol, yut, mo 5\n"
		"  p2 mo hold  # check whose go it is; throw, and keep the result\n"
		"  use mo 1    # move by a held result\n"
		"  hint        # list the moves, each with its chance of winning\n"
		"  random 2    # throw at random; yut, mo and a capture earn another throw\n"
		"  autoplay    # play on until somebody has every piece past home\n",
};

/* == Dice-yut ==
 * Reads ten dice, and shows one best game. Uses: Dice-yut rules, Rows. */

static DiceBoard dice_board;
static int ten_dice[DICE];

/* A cell is named for its score, after R on the rim and I inside it. */
static void print_dice_cell(String before, int cell) {
	if (cell == 0 || cell == FINISH)
		printf("%s%s", before, cell == 0 ? "start" : "finish");
	else
		printf("%s%c%d", before, cell <= RIM_40 ? 'R' : 'I', dice_board.score[cell]);
}

static bool read_dice(void) {
	if (!at_number())
		return false;
	for (int turn = 0; turn < DICE; turn++) {
		ten_dice[turn] = expect("each of a line's ten dice", 1, HIGHEST_DIE);
		if (show.plain)
			add(plain(), turn < DICE - 1 ? "%d " : "%d\n", ten_dice[turn]);
	}
	expect_break("a line ends after its ten dice");
	return true;
}

static void answer_dice(void) {
	if (dice_board.score[RIM_40] == 0)
		make_dice_board(&dice_board);
	DiceGame best = best_dice_game(&dice_board, ten_dice);
	int at[DICE_PIECES] = {0};
	for (int turn = 0; turn < DICE; turn++) {
		int die = ten_dice[turn], piece = best.mover[turn];
		int to = dice_board.landing[die][at[piece]];
		if (show.trace) {
			printf(" turn=%d die=%d piece=%d", turn + 1, die, piece + 1);
			print_dice_cell(" from=", at[piece]);
			print_dice_cell(" to=", to);
			printf(" score=%d\n", dice_board.score[to]);
		}
		at[piece] = to;
	}
	if (show.last_board) {
		for (int piece = 0; piece < DICE_PIECES; piece++) {
			printf(" piece %d", piece + 1);
			print_dice_cell(" ends on ", at[piece]);
			putchar('\n');
		}
	}
	print_number_answer(best.total);
}

static const Game DICE_GAME = {
	.name = "dice-yut",
	.problems = {{"17825", "dice-yut"}},
	.titles = {.at_case = at_two_numbers},
	.read_entry = read_dice,
	.answer = answer_dice,
	.reminder = "a case is a line of ten dice, each 1 to 5",
	.if_headless = "ten dice need --problem 17825",
	.example = "  1 2 3 4 1 2 3 4 1 2  # ten dice; the answer is the best score\n",
};

/* == Solo-yut ==
 * Reads throws until ten turns are over. Uses: Solo-yut rules, Rows, Yutnori display. */

enum { JUDGE_SOLO_LINES = 50 };

static bool at_sticks(String letters) {
	return strlen(look()->text) == STICKS && strspn(look()->text, letters) == STICKS;
}

/* A move of a game that checks no turns. The trace's line has been begun. */
static void move_freely(int piece, int steps, Naming naming) {
	Move move = plan_move(&now, piece, (Throw)steps);
	if (show.trace) {
		printf(" throw=");
		trace_walk(&move, naming);
		putchar('\n');
	}
	move_stack(&now.stacks, now.player, piece, move.to);
}

static void open_solo(void) { start_position(&now, board_with(SQUARE), 1, 1); }

static int read_solo_throw(int turn) {
	skip_blank_lines();
	if (!at_sticks("01"))
		refuse("turn %d of %d needs a throw: four characters, each 0 or 1", turn, SOLO_TURNS);
	now.throws++;
	if (option.strict && now.throws > JUDGE_SOLO_LINES)
		refuse("--strict allows at most %d throws", JUDGE_SOLO_LINES);

	int steps = steps_thrown(look()->text, '0');
	if (show.plain)
		add(plain(), "%s\n", look()->text);
	take();
	expect_break("a line holds one throw");
	return steps;
}

static bool read_solo(void) {
	if (!at_number())
		return false;
	for (int turn = 1; turn <= SOLO_TURNS;) {
		int steps = read_solo_throw(turn);
		if (station_of(&now, 0) != END) {
			if (show.trace)
				printf(" turn=%d", turn);
			move_freely(0, steps, NUMBERED);
		}
		turn += ends_solo_turn(steps);
		if (show.each_board && ends_solo_turn(steps))
			draw_yutnori();
	}
	return true;
}

static void answer_solo(void) { print_answer(station_of(&now, 0) == END ? "WIN" : "LOSE"); }

static const Game SOLO_GAME = {
	.name = "solo-yut",
	.problems = {{"24467", "solo-yut"}},
	.titles = {.at_case = at_numbers, .is_short = true},
	.open_case = open_solo,
	.draw = draw_yutnori,
	.read_entry = read_solo,
	.answer = answer_solo,
	.reminder = "a case is ten turns of throws such as 0110, one to a line",
	.example =
		"  1111  # a throw's steps are its zeros, or 5; a 4 or a 5 earns another throw\n"
		"  0001\n  0011\n  0111\n  0111\n  0111\n  0111\n  0111\n  0111\n  0111\n"
		"  0111  # the tenth turn is over: WIN if the piece is past home\n",
};

/* == Team-yut ==
 * Reads a count, and that many moves. Uses: Team-yut rules, Solo-yut. */

static bool at_team_throw(void) { return at_sticks("FBfb"); }
static void open_teams(void) { start_position(&now, board_with(SQUARE), TEAMS, TEAM_SIZE); }
static void draw_teams(void) { draw_position(LETTERED); }

static void read_team_move(Wide number, Wide count) {
	skip_blank_lines();
	char letter = look()->text[0];
	int piece = lower(letter) - 'a';
	if (!is_within(piece, 0, TEAM_SIZE - 1) || look()->text[1])
		refuse("move %llu of %llu needs a piece: A to D, or a to d", number, count);
	now.player = letter == lower(letter);
	if (station_of(&now, piece) == END)
		refuse("that piece is at end, so it cannot move");
	take();

	if (!at_team_throw())
		refuse("a piece is followed by its throw: four letters, each F or B");
	char sticks[STICKS];
	for (int i = 0; i < STICKS; i++)
		sticks[i] = (char)toupper(look()->text[i]);
	take();

	if (show.plain)
		add(plain(), "%c %.4s\n", letter, sticks);
	if (show.trace)
		printf(" move=%llu", number);
	move_freely(piece, steps_thrown(sticks, 'F'), LETTERED);
	if (show.each_board)
		draw_teams();
}

static bool read_teams(void) {
	if (!at_number())
		return false;
	Wide count = expect_wide("the count of moves", 1, INT64_MAX);
	if (show.plain)
		add(plain(), "%llu\n", count);
	for (Wide number = 1; number <= count; number++)
		read_team_move(number, count);
	expect_break("the case ends after as many moves as its count");
	return true;
}

static void answer_teams(void) {
	Picture picture;
	draw_picture(picture, &now.stacks);
	print_answer((String)picture);
}

static const Game TEAM_GAME = {
	.name = "team-yut",
	.problems = {{"15778", "team-yut"}},
	.titles = {.at_case = at_numbers, .at_data = at_team_throw, .may_say_yut_nori = true},
	.open_case = open_teams,
	.draw = draw_teams,
	.read_entry = read_teams,
	.answer = answer_teams,
	.reminder = "a case is a count, then that many moves such as 'A FBBF'",
	.example =
		"  2       # how many moves; the answer is a picture of the board\n"
		"  A FBBF  # a piece (A to D against a to d); its steps are its Fs, or 5\n"
		"  c BBBB\n",
};

/* == Yut-sticks ==
 * Names one throw. Uses: Solo-yut. */

static char fallen[STICKS];

static bool read_sticks(void) {
	if (!at_number())
		return false;
	for (int i = 0; i < STICKS; i++) {
		if (!at_word("0") && !at_word("1"))
			refuse("each of a line's four sticks must be 0 or 1");
		fallen[i] = look()->text[0];
		take();
		if (show.plain)
			add(plain(), i < STICKS - 1 ? "%c " : "%c\n", fallen[i]);
	}
	expect_break("a line ends after its four sticks");
	return true;
}

static void answer_sticks(void) {
	int steps = steps_thrown(fallen, '0');
	if (show.trace)
		printf(" throw=%s steps=%d\n", THROW_NAMES[steps], steps);
	const char letter[] = {(char)('A' + steps - 1), '\0'};
	print_answer(letter);
}

static const Game STICKS_GAME = {
	.name = "yut-sticks",
	.problems = {{"2490", "yut-sticks"}},
	.titles = {.at_case = at_numbers, .is_short = true},
	.read_entry = read_sticks,
	.answer = answer_sticks,
	.reminder = "a case is a line of four sticks, each 0 or 1",
	.example = "  0 1 0 1  # four sticks: one to four zeros are A to D, and none is E\n",
};

/* == Headers ==
 * The table of games, their names and their settings. Uses: every section above. */

static const Game *const GAMES[] = {
	&GRID_GAME, &OWNERSHIP_GAME, &YUTNORI_GAME, &DICE_GAME, &SOLO_GAME, &TEAM_GAME, &STICKS_GAME};

static const Game *game_named(String word) {
	for (int i = 0; i < COUNT(GAMES); i++)
		if (spells(word, GAMES[i]->name))
			return GAMES[i];
	return NULL;
}

static const Problem *problem_named(String word) {
	for (int i = 0; i < COUNT(GAMES); i++)
		for (const Problem *problem = GAMES[i]->problems; problem->id; problem++)
			if (spells(word, problem->id))
				return problem;
	return NULL;
}

static int setting_named(const Game *game, String word) {
	for (int i = 0; game->settings[i].key; i++)
		if (spells(word, game->settings[i].key))
			return i;
	return NONE;
}

static Text list; /* each of the next three functions writes over it */

static String list_games(void) {
	cleared(&list);
	for (int i = 0; i < COUNT(GAMES); i++)
		add(&list, i > 0 ? ", %s" : "%s", GAMES[i]->name);
	return list.bytes;
}

static String list_problems(void) {
	cleared(&list);
	for (int i = 0; i < COUNT(GAMES); i++)
		for (const Problem *problem = GAMES[i]->problems; problem->id; problem++)
			add(&list, list.length > 0 ? ", %s" : "%s", problem->id);
	return list.bytes;
}

static String list_settings(const Game *game) {
	add(cleared(&list), "%s", game->name);
	for (const Setting *setting = game->settings; setting->key; setting++) {
		if (setting->names[0])
			add(&list, " %s=%s|%s", setting->key, setting->names[0], setting->names[1]);
		else
			add(&list, " %s=%llu..%llu", setting->key, setting->low, setting->high);
	}
	return list.bytes;
}

typedef struct {
	const Game *game;
	Wide value[MOST_SETTINGS];
	Place written_at[MOST_SETTINGS]; /* NOWHERE for a setting that is left out */
} Header;

static int words_before_name(void) {
	if (!at_word("mode"))
		return 0;
	return is_sign(look_past(1)->text[0]) ? 2 : 1;
}

static bool at_header(void) {
	return look()->first && !at_number() && game_named(look_past(words_before_name())->text);
}

static Wide read_value(const Setting *setting) {
	if (!take_word("="))
		refuse("a setting is written key=value");
	if (!setting->names[0])
		return expect_wide(setting->key, setting->low, setting->high);
	if (take_word(setting->names[0]))
		return 0;
	if (!take_word(setting->names[1]))
		refuse("%s must be %s or %s", setting->key, setting->names[0], setting->names[1]);
	return 1;
}

static void read_settings(Header *header) {
	while (look()->kind == NAME) {
		int index = setting_named(header->game, look()->text);
		if (index == NONE && !spells(look_past(1)->text, "="))
			return;
		if (!header->game->settings[0].key)
			refuse("%s has no settings", header->game->name);
		if (index == NONE || header->written_at[index].line)
			refuse("the settings, each at most once, are: %s", list_settings(header->game));

		header->written_at[index] = look()->at;
		take();
		header->value[index] = read_value(&header->game->settings[index]);
	}
}

static Header read_header(void) {
	for (int before = words_before_name(); before > 0; before--)
		take();
	Header header = {.game = game_named(look()->text)};
	if (!header.game)
		refuse("a header starts with one of %s", list_games());
	take();

	const Setting *settings = header.game->settings;
	for (int i = 0; settings[i].key; i++)
		header.value[i] = settings[i].usual;
	read_settings(&header);
	for (int i = 0; settings[i].key; i++) {
		String cap = settings[i].capped_by;
		if (cap && header.value[i] > header.value[setting_named(header.game, cap)])
			fail(header.written_at[i], "found %s=%llu; it may not exceed %s", settings[i].key,
				header.value[i], cap);
	}
	return header;
}

static bool have_same_rules(const Header *a, const Header *b) {
	bool same = a->game == b->game;
	for (int i = 0; same && a->game->settings[i].key; i++)
		same = a->game->settings[i].role != RULE || a->value[i] == b->value[i];
	return same;
}

static void print_plain_header(const Header *header) {
	const Game *game = header->game;
	add(plain(), "%s", game->name);
	for (int i = 0; game->settings[i].key; i++) {
		const Setting *setting = &game->settings[i];
		Wide value = header->value[i];
		if (setting->role != RULE || (value == setting->usual && !game->heads_each_plain_case))
			continue;
		if (setting->names[0])
			add(plain(), " %s=%s", setting->key, setting->names[value]);
		else
			add(plain(), " %s=%llu", setting->key, value);
	}
	add(plain(), "\n");
}

/* == Cases ==
 * Opens and closes cases, decides what each prints, and keeps the answers in order.
 * Uses: Headers. */

typedef enum {
	IDLE,
	READY, /* the game is set up, but nothing has been entered */
	OPEN /* the case is owed an answer */
} Stage;

static const Game *game; /* that of the header in force */

static struct {
	Header usual, header;
	Stage stage;
	Wide closed;
	Header plain_header; /* in force for a reader of the plain forms so far */
	bool plain_script_open; /* that reader needs a restart to end its case */
} cases;

static void print_late_answers(void) {
	if (game && game->flush)
		game->flush();
}

static void flush_output(void) {
	print_late_answers();
	fflush(stdout);
	check_output();
}

static void apply_header(const Header *header) {
	if (!have_same_rules(header, &cases.header))
		print_late_answers();
	cases.header = *header;
	game = header->game;
	for (int i = 0; game->settings[i].key; i++)
		if (game->settings[i].role == SEED)
			luck.state = header->value[i];
	if (game->configure)
		game->configure(header->value);
}

static bool is_past_wanted_case(void) {
	return option.only_case > 0 && cases.closed >= option.only_case;
}

static void draw_if_stale(void) {
	if (game->draw && !show.drawn)
		game->draw();
}

static void ready_case(void) {
	if (cases.stage != IDLE)
		return;
	cases.stage = READY;
	bool wanted = option.only_case == 0 || option.only_case == cases.closed + 1;
	show.answer = wanted && !option.plain;
	show.plain = wanted && option.plain;
	show.trace = wanted && option.trace;
	show.last_board = wanted && option.draw;
	show.each_board = show.trace && show.last_board;
	show.drawn = false;

	if (show.plain) {
		if (game->heads_each_plain_case || !have_same_rules(&cases.header, &cases.plain_header))
			print_plain_header(&cases.header);
		else if (cases.plain_script_open)
			add(plain(), "restart\n");
		plain_form.has_entries = false;
	}
	if (game->open_case)
		game->open_case();
	if (show.each_board)
		draw_if_stale();
}

static void close_case(void) {
	if (cases.stage == OPEN) {
		if (show.last_board)
			draw_if_stale();
		if (show.answer || show.trace || show.last_board)
			game->answer();
		if (show.plain) {
			if (!plain_form.has_entries) { /* only a header opens an empty case */
				cleared(&plain_form.text);
				print_plain_header(&cases.header);
			}
			fputs(plain_form.text.bytes, stdout);
			cleared(&plain_form.text);
			cases.plain_header = cases.header;
			cases.plain_script_open = game->is_script;
		}
		answers_given += !show.answer;
		cases.closed++;
		titles.last.at.line = titles.riders_problem.at.line = 0;
	}
	cases.stage = IDLE;
}

static void apply_written_header(const Header *header) {
	apply_header(header);
	if (game->is_script) {
		ready_case();
		cases.stage = OPEN;
	}
}

/* == Statements ==
 * What a file is made of: headers, titles, entries, restart and quit. Uses: Cases. */

static struct {
	bool started, finished;
	bool has_header;
	Wide closed_before, closed_at_header;
	long long headless_line; /* where its first case starts, if no header has named the game */
	Word count; /* the count of cases on its first line; 0 if there is none */
} run;

static bool is_header_bare(void) {
	return run.has_header && !game->is_script && cases.closed == run.closed_at_header;
}

static void switch_header(void) {
	if (is_header_bare())
		refuse("the %s header before it has no case", game->name);
	titles.last.at.line = 0;
	close_case();
	if (is_past_wanted_case())
		return;

	run.has_header = true;
	run.closed_at_header = cases.closed;
	Header header = read_header();
	apply_written_header(&header);
}

static bool at_title(void) {
	if (!game->titles.at_case || !look()->first || words.like_scanf || game->titles.at_case())
		return false;
	return at_word("quit") ? !is_end(look_past(1)) : !at_word("restart");
}

NORETURN static void refuse_entry(void) {
	if (game->explain)
		game->explain();
	String place = game_named(look()->text) ? MISPLACED_HEADER : guard_advice(look()->text);
	if (setting_named(game, look()->text) != NONE)
		place = MISPLACED_SETTING;
	refuse("%s (# starts a comment)", place ? place : game->reminder);
}

static void read_statement(void) {
	if (at_title()) {
		if (!run.started && at_lone_number())
			run.count = *look();
		skip_title(&game->titles);
	} else if (take_word("restart")) {
		close_case();
	} else if (take_word("quit")) {
		if (!at_end())
			refuse("quit must be last on its line");
		run.finished = true;
	} else {
		if (cases.closed == run.closed_before && !run.has_header && game->is_default)
			run.headless_line = look()->at.line;
		ready_case();
		if (!game->read_entry())
			refuse_entry();
		cases.stage = OPEN;
		if (!game->is_script)
			close_case();
	}
}

static void check_case_count(void) {
	Wide found = cases.closed - run.closed_before;
	if (found == 0 || is_header_bare())
		refuse("a case is missing (%s), or a header: %s", game->reminder, list_games());
	if (found < run.count.value) {
		refuse("the first line counts %s%s cases; the file has %llu", run.count.text,
			strlen(run.count.text) > WORD_SIZE ? "..." : "", found);
	}
}

static void read_file(void) {
	apply_header(&cases.usual);
#ifdef ONLINE_JUDGE
	skip_blank_lines();
	words.like_scanf = game->is_default && at_number();
#endif
	while (!run.finished && !is_past_wanted_case()) {
		skip_blank_lines();
		if (at_end())
			break;
		if (at_header())
			switch_header();
		else
			read_statement();
		run.started = true;
		run.finished |= words.like_scanf;
	}

	close_case();
	if (!is_past_wanted_case())
		check_case_count();
}

/* == Play ==
 * The loop behind --play: prompt, read a line, and go on after a mistake. Uses: Statements. */

enum { UNDO_DEPTH = 128 };

typedef struct {
	Random luck;
	Byte state[MOST_STATE];
} Moment;

/* The game before each line that changed it, and then as it is now. */
static Moment history[UNDO_DEPTH];
static int moments;

static void remember_change(void) {
	Moment moment = {luck, {0}};
	if (game->state)
		memcpy(moment.state, game->state, game->state_size);
	if (moments > 0 && memcmp(&history[moments - 1], &moment, sizeof moment) == 0)
		return;
	if (moments == UNDO_DEPTH) {
		moments--;
		memmove(history, history + 1, sizeof history - sizeof moment);
	}
	history[moments++] = moment;
}

static void undo(void) {
	remember_change();
	if (moments < 2)
		refuse("there is nothing to take back");
	moments--;
	luck = history[moments - 1].luck;
	memcpy(game->state, history[moments - 1].state, game->state_size);
	cases.stage = OPEN;
	show.drawn = false;
}

static void start_game(Header header) {
	printf(" %s", header.game->name);
	for (int i = 0; header.game->settings[i].key; i++) {
		if (header.game->settings[i].role != SEED)
			continue;
		if (!header.written_at[i].line)
			header.value[i] = (Wide)time(NULL) * 10000 + (Wide)clock();
		printf(" seed=%llu", header.value[i]);
	}
	puts(" (type help for the commands, or quit)");
	moments = 0;
	apply_written_header(&header);
}

static bool read_command(void) {
	if (at_word("help") || at_word("?")) {
		printf("%s", game->example);
		puts("  Also: undo (your last line), board (draw it again), restart, quit.");
	} else if (at_word("board")) {
		show.drawn = false;
	} else if (at_word("undo")) {
		undo();
	} else {
		return false;
	}
	take();
	return true;
}

static bool read_shortcut(void) {
	if (!game->read_shortcut || cases.stage == IDLE || !game->read_shortcut())
		return false;
	cases.stage = OPEN;
	return true;
}

static void play_statement(void) {
	if (look()->kind == FILE_END) {
		run.finished = true;
	} else if (at_end()) {
		if (look()->first)
			read_shortcut();
		take();
	} else if (at_header()) {
		Header header = read_header(); /* first, so that a bad one leaves the game going */
		close_case();
		start_game(header);
	} else if (!read_command() && !read_shortcut()) {
		read_statement();
	}
}

static void prompt(void) {
	ready_case();
	remember_change();
	draw_if_stale();
	if (game->prompt)
		game->prompt();
	else
		printf(" Type here: %s.\n", game->reminder);
}

static void play_file(void) {
	start_game(cases.usual);
	while (!run.finished) {
		if (at_line_start())
			prompt();
		if (attempt(play_statement))
			continue;
		if (!failure.at.line)
			unwind();
		print_wrapped(" error: ", failure.message.bytes);
		drop_line();
		titles.riders_problem.at.line = 0;
		if (!game->is_script)
			cases.stage = IDLE;
	}
	close_case();
}

/* == Files ==
 * Runs a file, and reports a failure with its likely causes. Uses: Play. */

NORETURN static void fail_to_open(String path) {
	String cause = strerror(errno), advice = "";
	char name[WORD_SIZE] = "";
	sscanf(path, "%31s", name);
	if (game_named(name))
		advice = "; to choose a game, put --header before it";
	fail(NOWHERE, "%.3000s: %s%s", path, cause, advice);
}

static void run_file(String path) {
	memset(&run, 0, sizeof run);
	memset(&titles, 0, sizeof titles);
	run.closed_before = cases.closed;
	bool named = strcmp(path, "-") != 0;
	start_reading(named ? path : "<stdin>", named ? open(path, O_RDONLY) : 0);
	if (file.fd < 0)
		fail_to_open(path);
	use_binary(file.fd);

	if (option.play)
		play_file();
	else
		read_file();
	flush_output();
	if (named)
		close(file.fd);
}

static void report_failure(void) {
	print_late_answers();
	fflush(stdout);
	Text line;
	add(cleared(&line), "solver: ");
	if (failure.at.line)
		add(&line, "%.3000s:%lld:%lld: ", file.name, failure.at.line, failure.at.column);
	add(&line, "%s", failure.message.bytes);

	/* Another game's line, read as n and k, goes wrong after them. */
	bool headless = failure.at.line && failure.at.line == run.headless_line;
	bool past_k = words.on_line != 1 && words.on_line != 2;
	for (int i = 0; i < COUNT(GAMES); i++)
		if (headless && past_k && GAMES[i]->if_headless)
			add(&line, "; %s", GAMES[i]->if_headless);
	if (failure.at.line && titles.last.at.line) {
		add(&line, "; the skipped line ");
		add_quoted(&line, &titles.last);
		add(&line, " may be a misspelt header");
	}

	for (String c = line.bytes; *c; c++) /* a file's name may hold anything */
		fputc(iscntrl((Byte)*c) ? '?' : *c, stderr);
	fputc('\n', stderr);
}

/* == Command line ==
 * The options, the help, and main. Uses: Files. */

static struct {
	char **next;
	char **paths;
	int path_count;
	String header;
} args;

static void print_help(void) {
	puts(
		"usage: solver [OPTION...] [FILE...]\n"
		"  --header TEXT  the header that each file starts under\n"
		"  --problem ID   that problem's header\n"
		"  --case N       print only the Nth case, and stop there\n"
		"  --plain        print each case in its plain form, in place of its answer\n"
		"  --numbered     put #1, #2, ... before the answers\n"
		"  --strict       refuse what the judge's statement forbids, and skip no line\n"
		"  --trace        show each move\n"
		"  --draw         show the final board; with --trace, each turn's\n"
		"  --play         play at the terminal\n"
		"  --help, -h, --version");
	print_wrapped("ID: ", list_problems());
	for (int i = 0; i < COUNT(GAMES); i++) {
		putchar('\n');
		print_wrapped("", list_settings(GAMES[i]));
		printf("  %s\n%s", GAMES[i]->name, GAMES[i]->example);
	}
}

static Header parse_header(String written) {
	start_reading("--header", NONE);
	file.last_read = 0;
	file.at = (const Byte *)written;
	file.end = file.at + strlen(written);

	Header header = read_header();
	if (header.game->explain)
		header.game->explain();
	if (!take_if(at_end()) || look()->kind != FILE_END)
		refuse("only key=value settings may follow the game's name");
	return header;
}

/* NULL unless the argument is this option. */
static String option_value(String argument, String name) {
	size_t length = strlen(name);
	if (strcspn(argument, "=") != length || strncmp(argument, name, length) != 0)
		return NULL;
	if (argument[length] == '=')
		return argument + length + 1;
	if (!*args.next)
		fail(NOWHERE, "%s lacks its value; see solver --help", name);
	return *args.next++;
}

static void read_flag(String argument) {
	static const struct {
		String name;
		bool *flag;
	} FLAGS[] = {{"--numbered", &option.numbered}, {"--strict", &option.strict},
		{"--trace", &option.trace}, {"--draw", &option.draw}, {"--play", &option.play},
		{"--plain", &option.plain}, {"--help", &option.help}, {"-h", &option.help},
		{"--version", &option.version}};
	for (int i = 0; i < COUNT(FLAGS); i++) {
		if (spells(argument, FLAGS[i].name)) {
			*FLAGS[i].flag = true;
			return;
		}
	}
	fail(NOWHERE, "'%.40s' is unknown; see solver --help", argument);
}

static void read_option(String argument) {
	String header = option_value(argument, "--header");
	String id = option_value(argument, "--problem");
	String number = option_value(argument, "--case");
	if (header) {
		args.header = header;
	} else if (id) {
		if (!problem_named(id))
			fail(NOWHERE, "--problem must be one of %s, not '%.40s'", list_problems(), id);
		args.header = problem_named(id)->header;
	} else if (number) {
		option.only_case = strtoull(number, NULL, 10);
		if (number[strspn(number, DIGITS)] || option.only_case == 0)
			fail(NOWHERE, "--case must be a number from 1 up, not '%.40s'", number);
	} else {
		read_flag(argument);
	}
}

static void read_arguments(void) {
	bool only_paths = false;
	while (*args.next) {
		char *argument = *args.next++;
		if (only_paths || argument[0] != '-' || argument[1] == '\0')
			args.paths[args.path_count++] = argument;
		else if (strcmp(argument, "--") == 0)
			only_paths = true;
		else
			read_option(argument);
	}

	if (option.play && (option.plain || option.only_case))
		fail(NOWHERE, "--play cannot go with --plain or --case");
	option.trace |= option.play;
	option.draw |= option.play;
	if (!args.header)
		args.header = option.play ? "yutnori" : DEFAULT_HEADER;
	cases.usual = cases.plain_header = parse_header(args.header);
}

static void obey_arguments(void) {
	if (option.help) {
		print_help();
	} else if (option.version) {
		puts("solver " RELEASE);
	} else {
		for (int i = 0; i < larger(args.path_count, 1) && !is_past_wanted_case(); i++)
			run_file(args.path_count > 0 ? args.paths[i] : "-");
		if (cases.closed < option.only_case)
			refuse(
				"--case %llu is past the last case, which is %llu", option.only_case, cases.closed);
	}
	flush_output();
}

int main(int argc, char **argv) {
	static char output[READ_SIZE];
	use_binary(1);
	setvbuf(stdout, output, _IOFBF, sizeof output);
	setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
	file.before_waiting = flush_output;
	args.next = argc > 0 ? argv + 1 : argv;
	args.paths = argv; /* gathered over the arguments that have been read */

	bool understood = attempt(read_arguments);
	if (understood && attempt(obey_arguments))
		return 0;
	report_failure();
	return understood ? 1 : 2;
}
