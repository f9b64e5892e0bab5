package dev.plyboard.web.workshop;

import dev.plyboard.engine.comparison.Implementation;
import dev.plyboard.engine.comparison.MoveLine;
import dev.plyboard.engine.comparison.Snapshot;
import dev.plyboard.engine.workshop.SubmittedGame;
import dev.plyboard.web.json.SceneJson;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a student's game says of the position after some moves.
 *
 * @param scene left out if the game cannot reach or draw it
 * @param faults what its code threw, or the limit that stopped it
 */
record SubmittedPosition(
        Optional<SceneJson> scene,
        String turn,
        List<LegalMove> moves,
        Optional<String> outcome,
        List<String> faults,
        List<LineMark> lines,
        String printed) {
    /** Only a roll has a weight above 0. */
    record LegalMove(String text, List<String> path, int weight) {}

    static SubmittedPosition of(SubmittedGame game, MoveLine line, String fileName) {
        Snapshot said = game.at(line, List.of());
        String printed = game.printed();
        Optional<Implementation.Drawn> drawn = game.draw(line);
        Map<String, List<String>> paths = drawn.map(Implementation.Drawn::paths).orElse(Map.of());
        List<String> faults = said.faults().entrySet().stream()
                .map(fault -> fault.getKey() + ": " + fault.getValue())
                .toList();
        return new SubmittedPosition(
                drawn.map(board -> SceneJson.of(board.scene())),
                said.turn(),
                said.legal().entrySet().stream()
                        .map(move -> new LegalMove(
                                move.getKey(), paths.getOrDefault(move.getKey(), List.of()), move.getValue()))
                        .toList(),
                Optional.of(said.outcome()).filter(words -> said.hasEnded() && !words.isEmpty()),
                faults,
                LineMark.in(faults.stream(), fileName),
                printed);
    }

    static SubmittedPosition stopped(String why, String fileName) {
        return new SubmittedPosition(
                Optional.empty(),
                "",
                List.of(),
                Optional.empty(),
                List.of("your code " + why),
                LineMark.in(Stream.of(why), fileName),
                "");
    }
}
