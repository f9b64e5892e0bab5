package dev.plyboard.engine.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.tree.GameTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random commands from random seats, given to a table and to a plain model of one. The two must always agree. */
class TableModelTest {
    private static final int MILLIS = 1000;
    private static final List<Policy> POLICIES =
            List.of(Policy.PRACTICE, Policy.CASUAL, Policy.RIVALS, Policy.ofMatch(1000));

    private enum Command {
        STEP,
        PASS,
        WAIT,
        RESIGN,
        DRAW,
        UNDO,
        ACCEPT,
        DECLINE,
        TOGGLE,
        AGREE,
        RESUME
    }

    @Test
    void theTableDoesWhatTheModelDoes() {
        Set<String> seen = new TreeSet<>();
        for (int seed = 0; seed < 1500; seed++) {
            Random random = new Random(seed);
            Model model = new Model(2 + random.nextInt(3), POLICIES.get(random.nextInt(POLICIES.size())));
            Seat person = new Seat(Seat.Kind.PERSON, null, Clock.read(MILLIS + "ms"));
            var table = new Table<>(
                    new GameTree<>(new Steps(model.players, true)).root(),
                    model.policy,
                    Collections.nCopies(model.players, person),
                    Rolls.NONE);
            for (int turn = 0; turn < 80; turn++) {
                // Moves are made likelier, and resignations rarer, so that games get somewhere.
                Command command = Command.values()[random.nextInt(random.nextBoolean() ? 2 : Command.values().length)];
                if (command == Command.RESIGN && random.nextInt(3) > 0) {
                    continue;
                }
                int seat = random.nextInt(model.players);
                boolean taken = model.take(command, seat);
                String where = "seed " + seed + ", turn " + turn + ": " + command + " from seat " + seat;
                assertThat(takes(table, command, seat)).as(where).isEqualTo(taken);
                assertThat(stateOf(table)).as(where).isEqualTo(model.state());
                assertThat(table.current().path().get(0).lineEnd().path())
                        .as(where)
                        .contains(table.current());
                seen.add(command + " " + taken);
            }
        }
        assertThat(seen)
                .as("every command is both taken and refused, but for waiting")
                .hasSize(2 * Command.values().length - 1);
    }

    private static boolean takes(Table<Steps.Track, Move> table, Command command, int seat) {
        List<Integer> by = List.of(seat);
        try {
            switch (command) {
                case STEP -> table.play(by, Steps.STEP);
                case PASS -> table.play(by, Pass.PASS);
                case WAIT -> table.elapse(400);
                case RESIGN -> table.resign(by);
                case DRAW -> table.offerDraw(by);
                case UNDO -> table.undo(by);
                case ACCEPT -> table.accept(by);
                case DECLINE -> table.decline(by);
                case TOGGLE -> table.toggle(by, List.of(Steps.Stone.WHITES));
                case AGREE -> table.agree(by, Map.of());
                case RESUME -> table.resume(by);
            }
            return true;
        } catch (RefusedException refused) {
            return false;
        }
    }

    private static List<Object> stateOf(Table<Steps.Track, Move> table) {
        return List.of(
                table.phase(),
                table.current().path().size(),
                table.current().board().steps(),
                table.phase() == Phase.PLAYING ? table.current().seatToMove() : -1,
                table.seats().stream().map(seat -> seat.clock().main()).toList(),
                table.offer()
                        .map(offer -> offer.kind() + " " + new TreeSet<>(offer.seats()))
                        .orElse(""),
                table.agreement()
                        .map(count -> count.proposal().dead().size() + " " + new TreeSet<>(count.seats()))
                        .orElse(""));
    }

    /** One moment of the model's game. The order holds the seats that are still in, the next to move first. */
    private record Moment(int steps, int passes, List<Integer> order, String end, List<Long> clocks) {
        Phase phase() {
            return !end.isEmpty() || steps == Steps.GOAL ? Phase.OVER : passes == 2 ? Phase.COUNTING : Phase.PLAYING;
        }
    }

    private static final class Model {
        final int players;
        final Policy policy;
        final List<Moment> line = new ArrayList<>();
        final Set<Integer> wanting = new TreeSet<>();
        final Set<Integer> agreeing = new TreeSet<>();
        List<Long> clocks;
        boolean running;
        long spent;
        String offer = "";
        int asker;
        int dead = 1;

        Model(int players, Policy policy) {
            this.players = players;
            this.policy = policy;
            clocks = new ArrayList<>(Collections.nCopies(players, (long) MILLIS));
            running = !policy.freeFirstMove();
            line.add(new Moment(0, 0, IntStream.range(0, players).boxed().toList(), "", List.copyOf(clocks)));
        }

        List<Object> state() {
            Moment now = now();
            return List.of(
                    now.phase(),
                    line.size(),
                    now.steps,
                    now.phase() == Phase.PLAYING ? now.order.get(0) : -1,
                    clocks,
                    offer.isEmpty() ? "" : offer + " " + wanting,
                    now.phase() == Phase.COUNTING ? dead + " " + agreeing : "");
        }

        boolean take(Command command, int seat) {
            Moment now = now();
            boolean in = now.order.contains(seat);
            boolean playing = now.phase() == Phase.PLAYING;
            boolean allowed = switch (command) {
                case STEP, PASS -> playing && now.order.get(0) == seat;
                case WAIT -> true;
                case RESIGN -> in && now.phase() != Phase.OVER;
                case DRAW -> in && playing && !offer.equals("UNDO");
                case UNDO -> mayUndo(in) && target(seat) >= 0 && !offer.equals("DRAW");
                case ACCEPT, DECLINE -> in && !offer.isEmpty();
                case TOGGLE, AGREE, RESUME -> in && now.phase() == Phase.COUNTING;
            };
            if (allowed) {
                apply(command, seat, now);
            }
            return allowed;
        }

        private boolean mayUndo(boolean in) {
            return switch (policy.undo()) {
                case FREE -> true;
                case UNLESS_FLAGGED -> !now().end.equals("time");
                case WHILE_PLAYING -> in && now().phase() == Phase.PLAYING;
                case NEVER -> false;
            };
        }

        private void apply(Command command, int seat, Moment now) {
            switch (command) {
                case STEP, PASS -> move(command == Command.STEP, seat, now);
                case WAIT -> {
                    if (running && now.phase() == Phase.PLAYING) {
                        spent = Math.min(spent + 400, clocks.get(now.order.get(0)));
                        if (spent == clocks.get(now.order.get(0))) {
                            leave(now.order.get(0), "time");
                        }
                    }
                }
                case RESIGN -> leave(seat, "resigned");
                case DRAW, UNDO -> {
                    asker = offer.isEmpty() ? seat : asker;
                    offer = command.name();
                    consent(seat);
                }
                case ACCEPT -> consent(seat);
                case DECLINE -> {
                    offer = "";
                    wanting.clear();
                }
                case TOGGLE -> {
                    dead = 1 - dead;
                    agreeing.clear();
                }
                case AGREE -> {
                    agreeing.add(seat);
                    if (agreeing.containsAll(now.order)) {
                        add(now.steps, 2, now.order, "counted");
                    }
                }
                case RESUME -> add(now.steps, 0, now.order, "");
            }
        }

        private void move(boolean step, int seat, Moment now) {
            Set<Integer> standing = offer.equals("DRAW") && wanting.contains(seat) ? Set.copyOf(wanting) : Set.of();
            List<Integer> order = new ArrayList<>(now.order);
            Collections.rotate(order, -1);
            add(now.steps + (step ? 1 : 0), step ? 0 : now.passes + 1, order, "");
            running = true;
            if (!standing.isEmpty() && now().phase() == Phase.PLAYING) {
                offer = "DRAW";
                wanting.addAll(standing);
            }
        }

        private void leave(int seat, String how) {
            List<Integer> rest =
                    now().order.stream().filter(other -> other != seat).toList();
            add(now().steps, now().passes, rest, rest.size() == 1 ? how : "");
        }

        private void consent(int seat) {
            wanting.add(seat);
            if (!wanting.containsAll(now().order)) {
                return;
            } else if (offer.equals("DRAW")) {
                add(now().steps, now().passes, now().order, "drawn");
                return;
            }
            int target = target(asker);
            endTurn();
            line.subList(target + 1, line.size()).clear();
            clocks = policy.undo() == Policy.Undo.FREE ? new ArrayList<>(now().clocks) : clocks;
        }

        /** The latest earlier moment at which a seat was to move, or a count was open. */
        private int target(int seat) {
            int index = line.size() - 2;
            while (index >= 0
                    && line.get(index).phase() == Phase.PLAYING
                    && line.get(index).order.get(0) != seat) {
                index--;
            }
            return index;
        }

        private void add(int steps, int passes, List<Integer> order, String end) {
            endTurn();
            line.add(new Moment(steps, passes, order, end, List.copyOf(clocks)));
        }

        private void endTurn() {
            clocks.set(now().order.get(0), clocks.get(now().order.get(0)) - spent);
            spent = 0;
            offer = "";
            dead = 1;
            wanting.clear();
            agreeing.clear();
        }

        private Moment now() {
            return line.get(line.size() - 1);
        }
    }
}
