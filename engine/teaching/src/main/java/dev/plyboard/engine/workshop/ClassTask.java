package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.exercise.Exercises;
import dev.plyboard.engine.text.Spelling;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Tells which task a class was set, from what its submissions say. No single one is believed: the task is the one that
 * more than half of them name, in their workshop.properties or else by the name of their class.
 */
final class ClassTask {

    private final Catalogue catalogue;
    private final Grader grader;

    /** The ids of the exercises and the teacher's games, by the name of the class that answers them. */
    private final Map<String, Set<String>> byClassName = new HashMap<>();

    /** What one submission says that it answers. */
    record Claim(Submission submission, Optional<String> task, Optional<WorkshopProperties> properties) {}

    ClassTask(Catalogue catalogue, Grader grader) {
        this.catalogue = catalogue;
        this.grader = grader;
    }

    Claim claimOf(Submission submission) {
        try {
            WorkshopProperties properties = submission.properties();
            return new Claim(submission, Optional.of(Spelling.normalise(properties.task())), Optional.of(properties));
        } catch (IOException | BadInputException unsaid) {
            List<String> tasks = submission.handIn().classNames().stream()
                    .flatMap(name -> answeredBy(name).stream())
                    .toList();
            return new Claim(
                    submission, tasks.stream().filter(task -> tasks.size() == 1).findFirst(), Optional.empty());
        }
    }

    /** A game of the teacher's own needs no majority: it is enough that no other task is named more often. */
    Optional<String> of(List<Claim> claims) {
        List<String> named =
                claims.stream().flatMap(claim -> claim.task.stream()).toList();
        Map<String, Long> votes = named.stream().collect(Collectors.groupingBy(task -> task, Collectors.counting()));
        long most = votes.values().stream().max(Long::compare).orElse(0L);
        List<String> own = catalogue.plugins().stream()
                .filter(game -> most > 0 || game.capabilities(Exercises.class).isEmpty())
                .map(Game::id)
                .filter(id -> votes.getOrDefault(id, 0L) == most)
                .toList();
        return own.size() == 1 ? Optional.of(own.get(0)) : majority(named);
    }

    /** The marking of a game, under the settings that the class was given. */
    Marking marking(String game, List<Claim> claims) throws IOException {
        List<Claim> voters = claims.stream()
                .filter(claim -> claim.task.equals(Optional.of(game)))
                .toList();
        List<WorkshopProperties> named = voters.stream()
                .flatMap(claim -> claim.properties.stream())
                .filter(one -> one.assignment().isPresent())
                .toList();
        if (named.isEmpty()) {
            return grader.marking(game);
        }
        WorkshopProperties chosen = majority(named)
                .or(() -> majority(named.stream().map(ClassTask::taskOf).toList())
                        .flatMap(task -> named.stream()
                                .filter(one -> taskOf(one).equals(task))
                                .findFirst()))
                .orElseThrow(() -> unclear(game));
        long agreeing =
                named.stream().filter(one -> taskOf(one).equals(taskOf(chosen))).count();
        boolean usual = catalogue
                .find(game)
                .map(Game::settings)
                .equals(chosen.assignment().map(Assignment::settings));
        if (2 * agreeing <= voters.size() && !usual && catalogue.find(game).isPresent()) {
            throw unclear(game);
        }
        List<Submission> holders = voters.stream()
                .filter(claim -> claim.properties.equals(Optional.of(chosen)))
                .map(Claim::submission)
                .toList();
        for (Submission holder : holders.subList(1, holders.size())) {
            try {
                return grader.marking(holder);
            } catch (IOException | BadInputException changedCases) {
                // Another folder may still have the cases as they were handed out.
            }
        }
        return grader.marking(holders.get(0));
    }

    /** The class's folders do not agree, so that nobody can be marked. */
    static final class UnclearException extends RuntimeException {
        private static final long serialVersionUID = 1;

        UnclearException(String message) {
            super(message);
        }
    }

    private static UnclearException unclear(String game) {
        return new UnclearException("no settings of " + game
                + " are named by most of the class; give the folder that you handed out with --handout");
    }

    private static List<Object> taskOf(WorkshopProperties properties) {
        return List.of(properties.assignment().map(Assignment::settings), properties.onShelf());
    }

    private static <T> Optional<T> majority(List<T> votes) {
        return votes.stream()
                .distinct()
                .filter(one -> 2 * Collections.frequency(votes, one) > votes.size())
                .findFirst();
    }

    private Set<String> answeredBy(String className) {
        if (byClassName.isEmpty()) {
            for (Workshop.Entry entry : new Workshop(catalogue).entries()) {
                byClassName
                        .computeIfAbsent(new RequiredMethod(entry.exercise()).className, name -> new HashSet<>())
                        .add(entry.exercise().id());
            }
            catalogue.plugins().forEach(game -> byClassName.put(game.getClass().getSimpleName(), Set.of(game.id())));
        }
        return byClassName.getOrDefault(className, Set.of());
    }
}
