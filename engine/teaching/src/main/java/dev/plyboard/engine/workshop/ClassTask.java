package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.Settings;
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

    /** The ids of the exercises and the teacher's games, by the name of the class that answers them. */
    private final Map<String, Set<String>> byClassName = new HashMap<>();

    /** What one submission says that it answers. */
    record Claim(Submission submission, Optional<String> task, Optional<WorkshopProperties> properties) {}

    ClassTask(Catalogue catalogue) {
        this.catalogue = catalogue;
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

    /**
     * The folders that have a game as the class was given it, and none if no folder has it as an assignment.
     *
     * @throws BadInputException if they do not agree on its settings, so that nobody can be marked
     */
    List<Submission> handoutsOf(String game, List<Claim> claims) {
        List<Claim> voters = claims.stream()
                .filter(claim -> claim.task.equals(Optional.of(game)))
                .toList();
        List<WorkshopProperties> named = voters.stream()
                .flatMap(claim -> claim.properties.stream())
                .filter(one -> one.assignment().isPresent())
                .toList();
        if (named.isEmpty()) {
            return List.of();
        }
        List<Object> task =
                majority(named.stream().map(ClassTask::taskOf).toList()).orElseThrow(() -> unclear(game));
        List<WorkshopProperties> agreeing =
                named.stream().filter(one -> taskOf(one).equals(task)).toList();
        WorkshopProperties chosen = majority(named).orElse(agreeing.get(0));
        Settings settings = chosen.assignment().orElseThrow().settings();
        boolean unusual = catalogue
                .find(game)
                .filter(model -> !model.settings().equals(settings))
                .isPresent();
        if (unusual && 2 * agreeing.size() <= voters.size()) {
            throw unclear(game);
        }
        return voters.stream()
                .filter(claim -> claim.properties.equals(Optional.of(chosen)))
                .map(Claim::submission)
                .toList();
    }

    private static BadInputException unclear(String game) {
        return new BadInputException("no settings of " + game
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
