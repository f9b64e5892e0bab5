package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.handin.ClassExport;
import dev.plyboard.engine.handin.HandIn;
import dev.plyboard.engine.handin.Work;
import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOSupplier;

/** Grades a class on one task. Identical sources are graded once. */
public final class ClassGrader {

    private final Catalogue catalogue;
    private final Workshop workshop;
    private final Grader grader;
    private final ClassTask classTask;

    /**
     * One student's place in the run.
     *
     * @param marking none if the task is unknown
     * @param fault why it cannot be graded, or nothing
     * @param note what the teacher should know besides
     * @param counts whether the teacher chose the task, so that the grade may stand as a mark
     */
    public record Job(HandIn handIn, Optional<Marking> marking, String fault, String note, boolean counts) {
        public boolean isOnPublicCases() {
            return marking.filter(Marking::isOnPublicCases).isPresent();
        }
    }

    public ClassGrader(Catalogue catalogue, Grader grader) {
        this.catalogue = catalogue;
        this.grader = grader;
        workshop = new Workshop(catalogue);
        classTask = new ClassTask(catalogue);
    }

    /** The marking that a teacher's own copy of the handout asks for. */
    public Marking markingOf(Path handout) throws IOException {
        if (!Files.isRegularFile(handout.resolve(WorkshopProperties.FILE))) {
            throw new BadInputException(handout + " is no handout: it has no " + WorkshopProperties.FILE);
        }
        try (ClassExport folder = new ClassExport(work -> false)) {
            return grader.marking(new Submission(folder.asOne(handout)));
        }
    }

    /** Whether a project's one file is still as its workshop.properties says that it was handed out. */
    public boolean isUntouched(Work work) {
        try {
            Submission submission = new Submission(HandIn.of(work));
            WorkshopProperties properties = submission.properties();
            String start = properties.assignment().isPresent()
                    ? properties.skeleton()
                    : PublicCases.digest(
                            new StarterProject(workshop.get(properties.task()).exercise()).stub());
            return PublicCases.digest(submission.sources().get(0).text()).equals(start);
        } catch (IOException | BadInputException unknown) {
            return false;
        }
    }

    /**
     * What each student is graded on: the teacher's task, or else the class's. Exercises may be mixed in a run, so there
     * a folder is graded on what it names. Students can edit their folders, so what only those say counts for no mark.
     */
    public List<Job> plan(List<HandIn> handIns, Optional<Marking> teachers) {
        if (teachers.isPresent()) {
            return handIns.stream()
                    .map(handIn -> new Job(handIn, teachers, "", "", true))
                    .toList();
        }
        List<ClassTask.Claim> claims = handIns.stream()
                .map(handIn -> classTask.claimOf(new Submission(handIn)))
                .toList();
        Optional<String> common = classTask.of(claims);
        boolean isGame = common.filter(task -> !workshop.has(task)).isPresent();
        Map<String, Job> byTask = new HashMap<>();
        List<Job> jobs = new ArrayList<>();
        for (ClassTask.Claim claim : claims) {
            HandIn handIn = claim.submission().handIn();
            boolean isAlone = claims.size() == 1 && handIn.marker().isPresent();
            Optional<String> task = isGame || claim.properties().isEmpty() ? common.or(claim::task) : claim.task();
            if (isAlone || task.isEmpty()) {
                jobs.add(job(handIn, () -> grader.marking(claim.submission())));
                continue;
            }
            Job shared = byTask.computeIfAbsent(task.get(), id -> jobOn(id, handIn, claims));
            Optional<String> named = claim.properties()
                    .map(own -> own.assignment().map(Assignment::name).orElse(own.task()));
            String set = task.equals(common) ? shared.marking().map(Marking::id).orElse(task.get()) : common.orElse("");
            String note = named.filter(name -> !set.isEmpty() && !name.equalsIgnoreCase(set))
                    .map(name -> "its folder names " + PlainText.excerpt(name) + ", but the class's task is " + set)
                    .orElse("");
            jobs.add(new Job(handIn, shared.marking(), shared.fault(), note, shared.counts()));
        }
        return jobs;
    }

    /**
     * The jobs whose results may be written down. None is graded on public cases, which a student can replace: the odd
     * folder that has only those is left ungraded, and a class that has is refused.
     */
    public static List<Job> forTheRecord(List<Job> jobs) {
        List<Job> withoutModel = jobs.stream().filter(Job::isOnPublicCases).toList();
        if (2L * withoutModel.size()
                > jobs.stream().filter(job -> job.marking().isPresent()).count()) {
            throw new BadInputException(needsModel(withoutModel.get(0)));
        }
        return jobs.stream()
                .map(job -> job.isOnPublicCases()
                        ? new Job(job.handIn(), Optional.empty(), needsModel(job), job.note(), false)
                        : job)
                .toList();
    }

    private static String needsModel(Job job) {
        return "marks for " + PlainText.excerpt(job.marking().orElseThrow().id())
                + " are not written from its public cases, which students have; give the model with --plugin FILE";
    }

    /** Hands the jobs to a pool, and gives their grades in the same order. */
    public List<Future<Grade>> submit(List<Job> jobs, ExecutorService pool) {
        Map<List<Object>, Future<Grade>> bySources = new HashMap<>();
        List<Future<Grade>> grades = new ArrayList<>();
        for (Job job : jobs) {
            Submission submission = new Submission(job.handIn());
            if (job.marking().isEmpty()) {
                String fault = job.handIn().fault().isEmpty()
                        ? job.fault()
                        : job.handIn().fault();
                grades.add(CompletableFuture.completedFuture(Grade.unreadable("", fault)));
            } else {
                Marking marking = job.marking().get();
                grades.add(bySources.computeIfAbsent(
                        List.of(marking, digestOf(submission).orElse(String.valueOf(grades.size()))),
                        key -> pool.submit(() -> grader.grade(submission, marking))));
            }
        }
        return grades;
    }

    private Job jobOn(String task, HandIn handIn, List<ClassTask.Claim> claims) {
        List<Submission> handouts = workshop.has(task) ? List.of() : classTask.handoutsOf(task, claims);
        if (!handouts.isEmpty()) {
            return job(handIn, () -> markingOfAny(handouts));
        }
        boolean isOwn = catalogue.plugins().stream().anyMatch(game -> game.id().equals(task));
        return job(handIn, () -> isOwn ? grader.marking(task) : grader.ofExercise(task));
    }

    private Marking markingOfAny(List<Submission> handouts) throws IOException {
        for (Submission handout : handouts.subList(1, handouts.size())) {
            try {
                return grader.marking(handout);
            } catch (IOException | BadInputException changedCases) {
                // Another folder may still have the cases as they were handed out.
            }
        }
        return grader.marking(handouts.get(0));
    }

    private Job job(HandIn handIn, IOSupplier<Marking> named) {
        try {
            Marking marking = named.get();
            return new Job(handIn, Optional.of(marking), "", "", isTeachers(marking));

        } catch (BadInputException e) {
            return new Job(handIn, Optional.empty(), String.valueOf(e.getMessage()), "", false);
        } catch (IOException e) {
            return new Job(handIn, Optional.empty(), "cannot be read: " + Blame.describe(e), "", false);
        }
    }

    /** A teacher who gives one model has chosen that game, in its usual settings. */
    private boolean isTeachers(Marking marking) {
        return catalogue.plugins().size() == 1
                && marking instanceof GameMarking game
                && game.isAgainst(catalogue.plugins().get(0));
    }

    /** The files' names count too, since messages show them. */
    private static Optional<String> digestOf(Submission submission) {
        try {
            return Optional.of(submission.sources().stream()
                    .map(source -> DigestUtils.sha256Hex(source.name()) + DigestUtils.sha256Hex(source.text()))
                    .collect(Collectors.joining()));
        } catch (IOException | BadInputException toldInItsGrade) {
            return Optional.empty();
        }
    }
}
