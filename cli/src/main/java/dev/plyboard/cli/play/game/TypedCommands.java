package dev.plyboard.cli.play.game;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Roll;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.cli.prompt.MoveChooser;
import dev.plyboard.engine.table.Agreement;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Watchdog;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What each typed line does. */
record TypedCommands<B extends Board, M extends Move>(
        TerminalGame<B, M> game, Programs<B, M> programs, GameOutput output) {
    List<String> completions() {
        return Stream.concat(questions().legalMoves().stream(), Word.spellings().stream())
                .toList();
    }

    TypedLine read(String typed) {
        return TypedLine.of(typed, this::namesMove);
    }

    /** Does what a line says, or gives the moves among which it leaves a choice. */
    Optional<MoveChooser> obey(TypedLine line) {
        if (line.word().isEmpty()) {
            return move(line.rest());
        }
        obey(line.word().get(), line.rest());
        return Optional.empty();
    }

    private void obey(Word word, String rest) {
        List<Integer> humans = programs.humans();
        Navigation<B, M> navigation = new Navigation<>(node(), game.commentary(), output);
        switch (word) {
            case MOVES -> questions().listMoves();
            case HINT -> questions().hint(programs);
            case ESTIMATE -> questions().estimate();
            case WHY -> questions().why(rest);
            case HELP -> questions().help();
            case HISTORY -> navigation.listHistory();
            case UNDO -> game.takeBack(table -> table.undo(humans));
            case REDO -> game.takeBack(table -> table.redo(humans));
            case BACK -> game.look(navigation.step(rest, -1));
            case NEXT -> game.look(navigation.step(rest, 1));
            case GOTO -> game.look(navigation.goTo(rest));
            case DRAW -> game.act(table -> table.offerDraw(humans));
            case RESIGN ->
                game.act(table -> table.resign(
                        node().awaitsAgreement() ? awaited() : game.viewer().speakersAt(table)));
            case RESUME -> game.act(table -> table.resume(humans));
            case TOGGLE -> toggle(rest);
            case AGREE -> agree();
            case VARIATION -> {
                if (rest.isEmpty()) {
                    navigation.listVariations();
                } else {
                    game.look(navigation.variation(rest));
                }
            }
            case COMMENT -> {
                if (!rest.isEmpty()) {
                    Navigation.writeComment(game.shown().current(), rest);
                    game.keep();
                }
                navigation.readComment();
            }
            case CONTINUE -> game.act(Table::goOn);
            case FLIP -> game.flip();
            case BOARD -> {
                game.commentary().show();
                output.say("Position: " + PositionText.write(node()));
            }
            case SAVE -> {
                Path file = path(rest);
                output.say("Saved to " + file
                        + game.saveAs(file)
                                .map(viewer -> ": only what " + viewer + " has seen, until the game is over")
                                .orElse(""));
            }
            case QUIT -> {}
        }
    }

    /** Whose word on the count is awaited: the next human who has not agreed, or with no human, every program. */
    List<Integer> awaited() {
        List<Integer> agreed = game.shown().agreement().map(Agreement::seats).orElse(List.of());
        return game.shown().seatsOf(Seat.Kind.PERSON).stream()
                .filter(seat -> !agreed.contains(seat))
                .findFirst()
                .map(List::of)
                .orElse(programs.all());
    }

    private void agree() {
        Commentary<B, M> count = game.commentary();
        if (count.table().phase() != Phase.COUNTING
                || count.table().seatsOf(Seat.Kind.COMPUTER).isEmpty()) {
            agree(Map.of());
            return;
        }
        output.tellWhenFound("The computer is counting", false, () -> {
            Map<Integer, Set<Cell>> opinions = programs.opinionsOn(count);
            return () -> agree(opinions);
        });
    }

    void agree(Map<Integer, Set<Cell>> opinions) {
        game.act(table -> table.agree(awaited(), opinions));
        game.shown().agreement().flatMap(Agreement::objection).ifPresent(game.commentary()::tell);
    }

    private void toggle(String names) {
        game.act(table ->
                table.toggle(programs.humans(), game.commentary().narrator().cells(node().board(), names)));
        game.commentary().show();
    }

    /** Plays a move that was made on the board, or explains why it cannot be. */
    void playMade(Supplier<M> made) {
        try {
            play(made.get());
        } catch (IllegalMoveException refused) {
            game.commentary().refuse("", refused.violation(), "");
        }
    }

    /** Whoever has the keyboard may also move for a program that is waiting, unless it has secrets. */
    private void play(M move) {
        Watchdog.USUAL.tryOut(game.shown().current(), move);
        List<Integer> by = Hidden.in(game.shown().game()).isPresent() ? programs.humans() : programs.all();
        game.act(table -> table.play(by, move));
    }

    private Optional<MoveChooser> move(String typed) {
        Optional<String> meant = Spelling.nearest(typed.split("\\s")[0], Word.spellings());
        if (node().awaitsAgreement() && meant.isEmpty()) {
            toggle(typed);
            return Optional.empty();
        }
        try {
            play(node().read(typed, game.commentary().theme().notation()));
        } catch (IllegalMoveException refused) {
            Optional<MoveChooser> chooser =
                    MoveChooser.of(CheckedMove.on(node(), game.commentary().theme(), typed));
            if (chooser.isPresent()) {
                game.commentary().offer(chooser.get(), refused.violation());
                return chooser;
            }
            boolean unread = List.of(Violation.MALFORMED, Violation.GAME_OVER)
                    .contains(refused.violation().rule());
            Optional<String> guess = meant.filter(word -> unread).map(word -> "\nDid you mean '" + word + "'?");
            game.commentary().refuse(typed, refused.violation(), guess.orElse(""));
        }
        return Optional.empty();
    }

    /** Even rules that throw at every line must let the players save and quit. Nobody types a roll, so 0 quits. */
    private boolean namesMove(String text) {
        try {
            return !(node().read(text, game.commentary().theme().notation()) instanceof Roll);
        } catch (RuntimeException noMove) {
            return false;
        }
    }

    /** At the prompt, no shell has removed a name's quotes or expanded its tilde. */
    private static Path path(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        try {
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException("'" + PlainText.excerpt(typed) + "' cannot be a file's name", e);
        }
    }

    private Questions<B, M> questions() {
        return new Questions<>(game.commentary(), output);
    }

    private Node<B, M> node() {
        return game.seen();
    }
}
