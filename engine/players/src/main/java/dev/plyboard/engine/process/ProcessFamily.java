package dev.plyboard.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A process with all that it starts, none of which may outlive us.
 *
 * <p>Where {@code setsid} exists, the process leads a group of its own, which even its orphans stay in. A small shell
 * stands by, reading from a pipe that only we hold. However we end, SIGKILL included, the pipe closes and the shell
 * kills the group.
 */
final class ProcessFamily {
    private static final String WATCH =
            "trap '' INT TERM HUP QUIT; read -r target || exit; read -r never; kill -s KILL -- \"$target\"";
    /** Says that it leads its group, and becomes the program only on our word. So nothing runs before it is watched. */
    private static final List<String> GATE = List.of("sh", "-c", "echo; read -r start && exec \"$@\"", "sh");

    private static final long MILLIS_TO_DIE = 2000;

    private final Process head;
    private final Optional<Process> watcher;
    private final Set<ProcessHandle> members = ConcurrentHashMap.newKeySet();
    private final Thread onExit = new Thread(this::kill, "plyboard-engine-exit");

    ProcessFamily(List<String> command, Path folder) throws IOException {
        SearchPath path = SearchPath.ofThisProcess();
        Optional<String> setsid = path.find("setsid", folder);
        List<String> words = new ArrayList<>(command);
        words.set(
                0, path.launchName(command.get(0), folder).orElseThrow(() -> new IOException("found no such program")));
        watcher = path.find("sh", folder).isPresent() ? Optional.of(watch(setsid)) : Optional.empty();
        watcher.ifPresent(watching -> words.addAll(0, GATE));
        setsid.ifPresent(program -> words.add(0, program));
        try {
            head = new ProcessBuilder(words).directory(folder.toFile()).start();
        } catch (IOException e) {
            watcher.ifPresent(Process::destroyForcibly);
            throw e;
        }
        try {
            if (watcher.isPresent() && head.getInputStream().read() >= 0) {
                tell(watcher.get(), (setsid.isPresent() ? "-" : "") + head.pid());
                tell(head, "start");
            }
            Runtime.getRuntime().addShutdownHook(onExit);
        } catch (IOException | IllegalStateException e) {
            kill();
            throw new IOException("we are shutting down", e);
        }
    }

    Process head() {
        return head;
    }

    /** Notes who belongs now, since one that has left the group cannot be traced once its parent is gone. */
    void takeCensus() {
        if (head.isAlive()) {
            head.descendants().forEach(members::add);
        }
    }

    /** Kills whoever is left. */
    void end() {
        kill();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException alreadyExiting) {
            // The hook finds nothing left to do.
        }
    }

    /** Waits a while for a process to end, and says whether it has. */
    static boolean awaitEnd(Process process, long millis) {
        return process.onExit()
                .thenApply(ended -> true)
                .completeOnTimeout(false, millis, TimeUnit.MILLISECONDS)
                .join();
    }

    private synchronized void kill() {
        takeCensus();
        // Through the handle, since the Process would first wait for a write that may be stuck.
        head.toHandle().destroyForcibly();
        members.forEach(ProcessHandle::destroyForcibly);
        watcher.ifPresent(ProcessFamily::release);
        awaitEnd(head, MILLIS_TO_DIE);
    }

    private static void tell(Process shell, String line) throws IOException {
        shell.getOutputStream().write((line + "\n").getBytes(UTF_8));
        shell.getOutputStream().flush();
    }

    private static void release(Process watcher) {
        try {
            watcher.getOutputStream().close();
            awaitEnd(watcher, MILLIS_TO_DIE);
        } catch (IOException gone) {
            watcher.destroyForcibly();
        }
    }

    /** The watcher leaves our group too, so that a signal to all of it is survived. */
    private static Process watch(Optional<String> setsid) throws IOException {
        return new ProcessBuilder(Stream.concat(setsid.stream(), Stream.of("sh", "-c", WATCH))
                        .toList())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
