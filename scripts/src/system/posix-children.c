/* system.h for Linux, macOS and their kin: the processes. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#define _XOPEN_SOURCE 700

#include "system.h"

#ifndef _WIN32
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#ifdef __APPLE__
#include <mach-o/dyld.h>
enum { PEAK_UNITS_PER_KB = 1024 };
#else
enum { PEAK_UNITS_PER_KB = 1 };
#endif

static const char *own_name; /* the first argument */

const char *own_path(void) {
#ifdef __APPLE__
	char path[4096];
	uint32_t size = sizeof path;
	if (_NSGetExecutablePath(path, &size) == 0)
		return real_path(path);
#endif
	const char *linked = real_path("/proc/self/exe");
	if (!linked && strchr(own_name, '/'))
		return real_path(own_name);
	return linked;
}

/* == The processes of the machine == */

typedef struct {
	long id, parent, kb;
	double seconds;
	bool is_running; /* or waits for a core */
} Member;

typedef struct {
	int count;
	Member *item;
} Members;

static void add_member(Members *members, Member member) {
	members->item = grown(members->item, members->count, sizeof member);
	members->item[members->count] = member;
	members->count++;
}

#if defined __linux__ && !defined USE_PS
/* `at` is at the bracket that ends the name, which is the second field of a stat line. */
static void read_fields(const char *at, Member *member) {
	enum { STATE = 3, PARENT = 4, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT = 24 };
	enum { BYTES_PER_KB = 1024 };
	member->is_running = starts_with(at, ") R");
	for (int field = STATE; field <= RESIDENT; field++) {
		at = strchr(at + 1, ' ');
		if (!at)
			return;
		const long value = strtol(at, NULL, 10);
		if (field == PARENT)
			member->parent = value;
		if (field >= FIRST_TIME && field <= LAST_TIME)
			member->seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
		if (field == RESIDENT)
			member->kb = value * (sysconf(_SC_PAGESIZE) / BYTES_PER_KB);
	}
}

/* The kernel's own threads are often most of the list. They have no session. */
static bool may_be_ours(long id) { return id > 0 && (getsid((pid_t)id) != 0 || getsid(0) == 0); }

/* Reads each FOLDER/ID/stat, which is of a process or of a thread. */
static Members read_members(const char *folder) {
	Members members = {0};
	List names = {0};
	list_folder(folder, &names);
	for (int i = 0; i < names.count; i++) {
		Member member = {.id = strtol(names.item[i], NULL, 10)};
		if (!may_be_ours(member.id))
			continue;
		FILE *file = fopen(kept("%s/%ld/stat", folder, member.id), "r");
		if (!file)
			continue;
		char line[1024];
		if (fgets(line, sizeof line, file) && strchr(line, ')'))
			read_fields(strrchr(line, ')'), &member);
		fclose(file);
		add_member(&members, member);
	}
	return members;
}

static Members list_members(void) { return read_members("/proc"); }

static bool wants_a_core(const Member *member) {
	const Members threads = read_members(kept("/proc/%ld/task", member->id));
	for (int i = 0; i < threads.count; i++)
		if (threads.item[i].is_running)
			return true;
	return false;
}
#else
static Members list_members(void) {
	enum { COLUMNS = 5, SECONDS_PER_MINUTE = 60 };
	Members members = {0};
	FILE *list =
		popen("LC_ALL=C /bin/ps -A -o pid= -o ppid= -o rss= -o state= -o time= 2>/dev/null", "r");
	if (!list)
		return members;
	Member member;
	char state[16];
	char time[32]; /* [HOURS:]MINUTES:SECONDS */
	for (;;) {
		const int fields = fscanf(
			list, "%ld %ld %ld %15s %31s", &member.id, &member.parent, &member.kb, state, time);
		if (fields != COLUMNS)
			break;
		member.is_running = state[0] == 'R';
		member.seconds = 0;
		for (const char *part = strtok(time, ":"); part; part = strtok(NULL, ":"))
			member.seconds = SECONDS_PER_MINUTE * member.seconds + strtod(part, NULL);
		add_member(&members, member);
	}
	pclose(list);
	return members;
}

static bool wants_a_core(const Member *member) { return member->is_running; }
#endif

/* That process, and then all that descend from it. */
static Members family_of(const Members *all, long id) {
	Members family = {0};
	for (int i = 0; i < all->count; i++)
		if (all->item[i].id == id)
			add_member(&family, all->item[i]);
	for (int next = 0; next < family.count; next++)
		for (int i = 0; i < all->count; i++)
			if (all->item[i].parent == family.item[next].id && all->item[i].id != id)
				add_member(&family, all->item[i]);
	return family;
}

/* == Stacks == */

enum { BYTES_PER_MB = 1 << 20 };

/* In megabytes, and at most `most`. */
static long limit_within(rlim_t bytes, long most) {
	return bytes / BYTES_PER_MB < (rlim_t)most ? (long)(bytes / BYTES_PER_MB) : most;
}

/* Every thread of a runtime gets such a stack, and all must fit under `ulimit -v`. */
long thread_stack_megabytes(void) {
	enum { STACKS_IN_THE_SPACE = 64, USUAL_MEGABYTES = 8 };
	struct rlimit space = {RLIM_INFINITY, RLIM_INFINITY};
	getrlimit(RLIMIT_AS, &space);
	const long share = limit_within(space.rlim_cur / STACKS_IN_THE_SPACE, STACK_MEGABYTES);
	return share > USUAL_MEGABYTES ? share : USUAL_MEGABYTES;
}

long main_stack_megabytes(void) {
	struct rlimit stack = {RLIM_INFINITY, RLIM_INFINITY};
	getrlimit(RLIMIT_STACK, &stack);
	return limit_within(stack.rlim_max, thread_stack_megabytes());
}

/* == A keeper ==
 * The system counts a parent's memory in its child's peak. So the commands of a slot are started by
 * a keeper: this program again, freshly started and small. It takes requests from a socket. To each
 * it replies with a byte once the command has started, and later with how that ended.
 *
 * All that descends from a keeper is counted as its command. The keeper ends it all when the
 * command ends, or when the socket closes, as it does if the tool is killed. On Linux an orphan
 * stays in the family. Elsewhere it is only in the keeper's process group, and is asked to end. */

#define KEEPER_ARGUMENT "--keep-children"

extern char **environ;

enum { PRIVATE_FILE_MODE = 0600 };
enum { NOT_STARTED_STATUS = 127, SIGNAL_STATUS = 128 }; /* as a shell has them */

/* Strings follow it, each with its NUL: the paths, the command's words, and the variables. */
typedef struct {
	size_t bytes;
	int words;
	bool limits_output, has_few_threads;
} Request;

enum { INPUT_PATH, OUTPUT_PATH, ERRORS_PATH, FOLDER_PATH, PATHS };

/* Each of these two is false if the other side has gone. */
static bool send_all(int socket, const void *bytes, size_t length) {
	for (size_t done = 0; done < length;) {
		const ssize_t count = write(socket, (const char *)bytes + done, length - done);
		if (count > 0)
			done += (size_t)count;
		else if (errno != EINTR)
			return false;
	}
	return true;
}

static bool receive_all(int socket, void *bytes, size_t length) {
	for (size_t done = 0; done < length;) {
		const ssize_t count = read(socket, (char *)bytes + done, length - done);
		if (count > 0)
			done += (size_t)count;
		else if (count == 0 || errno != EINTR)
			return false;
	}
	return true;
}

static void fail_to_start(const char *name) {
	perror(name);
	_exit(NOT_STARTED_STATUS);
}

static void redirect(int stream, const char *path, int flags) {
	const int fd = open(path, flags, PRIVATE_FILE_MODE);
	if (fd < 0)
		fail_to_start(path);
	if (dup2(fd, stream) < 0)
		fail_to_start(path);
	if (fd != stream)
		close(fd);
}

/* An old file is removed first. On ext4, one that is emptied and filled again is written to the
 * disk at once, which is slow. */
static void redirect_to_new(int stream, const char *path) {
	if (size_of_file(path) > 0)
		unlink(path);
	redirect(stream, path, O_WRONLY | O_CREAT | O_TRUNC);
}

/* As near to the wanted limit as the system allows. */
static void set_limit(int resource, rlim_t wanted) {
	struct rlimit limit;
	if (getrlimit(resource, &limit) != 0)
		return;
	limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
	setrlimit(resource, &limit);
}

/* In a new child of a keeper. It never returns. */
static void become_command(const Request *request, const char *bytes) {
	List strings = {0};
	List command = {0};
	for (const char *at = bytes; at < bytes + request->bytes; at += strlen(at) + 1)
		list_add(&strings, at);
	assert(request->words > 0 && strings.count > PATHS);
	for (int i = 0; i < request->words; i++)
		list_add(&command, strings.item[PATHS + i]);
	const char *const *path = strings.item;
	environ = (char **)strings.item + PATHS + request->words;

	sigset_t none;
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
#ifdef __linux__
	prctl(PR_SET_PDEATHSIG, SIGKILL); /* in case the keeper is killed with the tool */
#endif
	set_limit(RLIMIT_CORE, 0);
	const long stack = request->has_few_threads ? STACK_MEGABYTES : thread_stack_megabytes();
	set_limit(RLIMIT_STACK, (rlim_t)stack * BYTES_PER_MB);
	if (request->limits_output)
		set_limit(RLIMIT_FSIZE, MOST_OUTPUT);
	redirect_to_new(STDOUT_FILENO, path[OUTPUT_PATH]);
	if (equals(path[ERRORS_PATH], path[OUTPUT_PATH]))
		dup2(STDOUT_FILENO, STDERR_FILENO);
	else
		redirect_to_new(STDERR_FILENO, path[ERRORS_PATH]);
	redirect(STDIN_FILENO, path[INPUT_PATH], O_RDONLY);
	if (*path[FOLDER_PATH] && chdir(path[FOLDER_PATH]) != 0)
		fail_to_start(path[FOLDER_PATH]);
	execvp(command.item[0], (char *const *)command.item);
	fail_to_start(command.item[0]);
}

static double in_seconds(struct timeval time) {
	return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* False if the socket closes first. */
static bool await_command(pid_t child, Exit *end) {
	int status = 0;
	struct rusage used = {0};
	sigset_t all_but_child;
	sigfillset(&all_but_child);
	sigdelset(&all_but_child, SIGCHLD);
	for (pid_t ended = 0; ended != child;) {
		ended = wait4(-1, &status, WNOHANG, &used);
		fd_set socket;
		FD_ZERO(&socket);
		FD_SET(STDIN_FILENO, &socket);
		if (ended <= 0 && pselect(STDIN_FILENO + 1, &socket, NULL, NULL, NULL, &all_but_child) > 0)
			return false;
	}
	memset(end, 0, sizeof *end);
	end->has_crashed = WIFSIGNALED(status);
	end->code = end->has_crashed ? WTERMSIG(status) : WEXITSTATUS(status);
	end->usage.seconds = in_seconds(used.ru_utime) + in_seconds(used.ru_stime);
	end->usage.kb = used.ru_maxrss / PEAK_UNITS_PER_KB;
	return true;
}

/* False if there are none that can be killed. */
static bool kill_descendants(void) {
	const Members all = list_members();
	const Members family = family_of(&all, getpid());
	bool has_killed_child = false;
	for (int i = 1; i < family.count; i++)
		if (kill((pid_t)family.item[i].id, SIGKILL) == 0 && family.item[i].parent == getpid())
			has_killed_child = true;
	return has_killed_child;
}

static void end_descendants(void) {
	for (;;) {
		const pid_t ended = waitpid(-1, NULL, WNOHANG);
		const bool has_running_child = ended == 0;
		if (ended < 0 || (has_running_child && !kill_descendants()))
			return;
		if (has_running_child)
			wait(NULL);
	}
}

/* All that a keeper does for one request. Its socket is its standard input. */
static bool serve_request(void) {
	Request request;
	if (!receive_all(STDIN_FILENO, &request, sizeof request))
		return false;
	const Scope scope = open_scope();
	char *bytes = allocate(1, request.bytes);
	if (!receive_all(STDIN_FILENO, bytes, request.bytes))
		return false;
	const pid_t child = fork();
	if (child == 0)
		become_command(&request, bytes);
	if (child < 0)
		return false;
	send_all(STDIN_FILENO, "", 1);

	Exit end;
	const bool has_ended = await_command(child, &end);
	end_descendants();
	kill(-getpid(), SIGTERM);
	close_scope(scope);
	return has_ended && send_all(STDIN_FILENO, &end, sizeof end);
}

static void set_handler(int number, void (*handler)(int), int flags) {
	struct sigaction action = {.sa_flags = flags};
	action.sa_handler = handler;
	sigaction(number, &action, NULL);
}

static void do_nothing(int number) { (void)number; }

/* It heeds no signal, since it must outlast its command. */
static void become_keeper(void) {
	sigset_t all;
	sigfillset(&all);
	sigprocmask(SIG_SETMASK, &all, NULL);
	set_handler(SIGCHLD, do_nothing, 0);
#ifdef __linux__
	prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
	/* Nobody who reads the tool's output should have to wait for a keeper. */
	redirect(STDOUT_FILENO, SYSTEM.null_device, O_WRONLY);
	redirect(STDERR_FILENO, SYSTEM.null_device, O_WRONLY);
	while (serve_request())
		continue;
	_exit(0);
}

const char *const *start_system(char **argv) {
	own_name = argv[0];
	if (argv[0] && argv[1] && equals(argv[1], KEEPER_ARGUMENT))
		become_keeper();
	return (const char *const *)argv;
}

/* == Children == */

typedef struct {
	pid_t keeper; /* also the id of its process group; 0 if the slot has none yet */
	int socket;
	bool has_command; /* whose end has not been collected */
} Child;

static Child children[MOST_PROCESSES];

static void signal_children(int number) {
	for (int slot = 0; slot < MOST_PROCESSES; slot++)
		if (children[slot].has_command)
			kill(-children[slot].keeper, number);
}

static bool start_keeper(Child *child) {
	const char *program = own_path() ? own_path() : own_name;
	int ends[2];
	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
		return false;
	fcntl(ends[0], F_SETFD, FD_CLOEXEC);
	const pid_t keeper = fork();
	if (keeper == 0) {
		setpgid(0, 0); /* so that Ctrl-C and Ctrl-Z do not reach it */
		dup2(ends[1], STDIN_FILENO);
		close(ends[1]);
		execlp(program, program, KEEPER_ARGUMENT, (char *)NULL);
		fail_to_start(program);
	}
	close(ends[1]);
	if (keeper < 0) {
		close(ends[0]);
		return false;
	}
	setpgid(keeper, keeper);
	*child = (Child){.keeper = keeper, .socket = ends[0]};
	return true;
}

/* It ends its command first. */
static void stop_keeper(Child *child) {
	close(child->socket);
	kill(child->keeper, SIGCONT);
	while (waitpid(child->keeper, NULL, 0) < 0 && errno == EINTR)
		continue;
	kill(-child->keeper, SIGKILL); /* in case it was killed before it could do that */
	child->keeper = 0;
}

/* True if its keeper has replied, or has gone. */
static bool has_news(const Child *child) {
	struct pollfd socket = {child->socket, POLLIN, 0};
	return poll(&socket, 1, 0) > 0;
}

/* `strings` ends with NULL. Returns how many it has added. */
static int add_strings(Text *text, const char *const *strings) {
	int count = 0;
	for (; strings[count]; count++)
		text_put(text, strings[count], strlen(strings[count]) + 1);
	return count;
}

const char *find_unpassable(const char *const *command) {
	(void)command;
	return NULL;
}

bool start_child(int slot, const char *const *command, const Setup *setup) {
	Child *child = &children[slot];
	if (child->keeper != 0 && has_news(child)) /* someone has ended it */
		stop_keeper(child);
	if (child->keeper == 0 && !start_keeper(child))
		return false;

	const char *folder = setup->folder ? setup->folder : "";
	Text strings = {0};
	Request request;
	memset(&request, 0, sizeof request);
	add_strings(
		&strings, (const char *[]){setup->input, setup->output, setup->errors, folder, NULL});
	request.words = add_strings(&strings, command);
	add_strings(&strings, (const char *const *)environ);
	request.bytes = strings.length;
	request.limits_output = setup->seconds > 0;
	request.has_few_threads = setup->has_few_threads;
	const bool is_sent = send_all(child->socket, &request, sizeof request) &&
		send_all(child->socket, text_of(&strings), strings.length);
	text_free(&strings);
	errno = EAGAIN; /* a keeper that cannot fork just leaves */
	char reply = 0;
	child->has_command = is_sent && receive_all(child->socket, &reply, 1);
	return child->has_command;
}

bool collect_child(int slot, Exit *end) {
	Child *child = &children[slot];
	if (!has_news(child))
		return false;
	if (receive_all(child->socket, end, sizeof *end))
		child->has_command = false;
	else /* the keeper itself was ended */
		*end = (Exit){.has_crashed = true, .code = SIGKILL};
	return true;
}

void stop_child(int slot) {
	Child *child = &children[slot];
	if (!child->has_command)
		return;
	child->has_command = false;
	stop_keeper(child);
}

void stop_all_children(void) {
	for (int slot = 0; slot < MOST_PROCESSES; slot++) {
		stop_child(slot);
		if (children[slot].keeper != 0)
			stop_keeper(&children[slot]);
	}
}

const char *describe_crash(int code) { return kept("signal %d, %s", code, strsignal(code)); }

/* The loader says so on standard error instead. */
bool means_missing_library(int code) {
	(void)code;
	return false;
}

/* == Measures == */

int count_cores(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }

double seconds_now(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* A run sleeps only while all of its processes do, and its keeper too. */
void measure_children(Usage *usage) {
	const Scope scope = open_scope();
	const Members all = list_members();
	for (int slot = 0; slot < MOST_PROCESSES; slot++) {
		if (!children[slot].has_command)
			continue;
		const Members family = family_of(&all, children[slot].keeper);
		usage[slot].idleness = 1;
		for (const Member *member = family.item; member < family.item + family.count; member++) {
			if (wants_a_core(member))
				usage[slot].idleness = 0;
			if (member->id == children[slot].keeper)
				continue;
			usage[slot].seconds += member->seconds;
			usage[slot].kb += member->kb;
		}
	}
	close_scope(scope);
}

/* == Signals == */

static volatile sig_atomic_t interrupted_by;
static int wake_pipe[2] = {NONE, NONE}; /* a signal writes here, to end a wait at once */

/* For a read or write whose failure leaves nothing to do. gcc warns even after a cast to void. */
static void ignore_result(ssize_t result) { (void)result; }

static void wake_up(int number) {
	const int saved = errno;
	(void)number;
	ignore_result(write(wake_pipe[1], "", 1));
	errno = saved;
}

static void on_interrupt(int number) {
	interrupted_by = number;
	wake_up(number);
}

/* The terminal pauses only its own group. */
static void on_pause(int number) {
	const int saved = errno;
	signal_children(SIGSTOP);
	set_handler(number, SIG_DFL, 0);
	raise(number); /* returns after `fg` */
	set_handler(number, on_pause, SA_RESTART | SA_NODEFER);
	signal_children(SIGCONT);
	errno = saved;
}

/* One that is ignored, as under nohup, stays so. */
static void handle(int number, void (*handler)(int), int flags) {
	struct sigaction before;
	sigaction(number, NULL, &before);
	if (before.sa_handler != SIG_IGN)
		set_handler(number, handler, flags);
}

/* Neither end blocks, and no child inherits them. */
static bool make_pipe(int ends[2]) {
	if (pipe(ends) != 0)
		return false;
	for (int end = 0; end < 2; end++) {
		fcntl(ends[end], F_SETFL, O_NONBLOCK);
		fcntl(ends[end], F_SETFD, FD_CLOEXEC);
	}
	return true;
}

void defer_interrupts(void) {
	static const int INTERRUPTS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE};
	const bool is_deferred = wake_pipe[0] != NONE;
	if (is_deferred)
		return;
	if (!make_pipe(wake_pipe))
		return;
	for (int i = 0; i < COUNT(INTERRUPTS); i++)
		handle(INTERRUPTS[i], on_interrupt, 0);
	handle(SIGTSTP, on_pause, SA_RESTART | SA_NODEFER);
	handle(SIGXFSZ, wake_up, SA_RESTART); /* the write then fails, as on a full disk */
	set_handler(SIGCHLD, SIG_DFL, 0); /* a keeper could not wait if this were ignored */
}

void wait_for_children(int milliseconds) {
	struct pollfd watched[1 + MOST_PROCESSES] = {{wake_pipe[0], POLLIN, 0}};
	nfds_t count = 1;
	for (int slot = 0; slot < MOST_PROCESSES; slot++) {
		if (children[slot].has_command) {
			watched[count] = (struct pollfd){children[slot].socket, POLLIN, 0};
			count++;
		}
	}
	char signals[64];
	if (poll(watched, count, milliseconds) > 0 && watched[0].revents)
		ignore_result(read(wake_pipe[0], signals, sizeof signals));
}

void exit_if_interrupted(void) {
	if (!interrupted_by)
		return;
	stop_all_children();
	exit(SIGNAL_STATUS + interrupted_by);
}
#endif
