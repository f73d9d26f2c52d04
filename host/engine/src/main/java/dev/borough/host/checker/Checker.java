package dev.borough.host.checker;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.borough.api.placeholder.PrefabEditor;
import dev.borough.host.checker.rewrite.Rewriter;
import dev.borough.host.checker.rules.Judge;
import dev.borough.host.checker.rules.Objection;
import dev.borough.host.checker.rules.Subject;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.checker.scope.Scope;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Type;

/** Checks the classes of one mod. */
public final class Checker {
    /** With fewer classes, waking another thread costs more than it saves. */
    private static final int MANY = 32;

    private static final String EDITOR = Type.getInternalName(PrefabEditor.class);

    private final Findings findings;

    private Checker(Subject subject) {
        findings = new Findings(subject);
    }

    /**
     * @param entries all of the mod's files, by path
     * @param dependencies the scopes of the mods whose classes it may use
     */
    public static Checked check(
            Subject subject, SortedMap<String, byte[]> entries, Supplier<List<Scope>> dependencies) {
        return new Checker(subject).check(subject, entries, new Scope(subject.mod(), subject.version(), dependencies));
    }

    private Checked check(Subject subject, SortedMap<String, byte[]> entries, Scope scope) {
        List<String> paths = new ArrayList<>(
                entries.keySet().stream().filter(ClassFile::isAt).toList());
        if (paths.removeIf(Platform::isApi)) findings.warnOfBundledApi();
        Map<String, ClassFile> files =
                each(paths, path -> ClassFile.read(path, requireNonNull(entries.get(path)), scope));
        files.values().forEach(file -> scope.add(file.outline()));
        boolean isWhole = files.size() == paths.size();

        Judge judge = new Judge(subject, scope);
        Collection<Inspection> inspections = each(
                        files.keySet(), path -> Inspection.of(requireNonNull(files.get(path)), subject, judge))
                .values();
        for (Inspection inspection : inspections) {
            for (Inspection.Finding finding : inspection.findings) {
                // A class that could not be read would be missed wherever it is used.
                if (isWhole || !finding.objection().mayBeOptional())
                    findings.add(inspection.name, finding.objection(), finding.place());
            }
        }
        if (subject.main() == null)
            files.values().stream()
                    .filter(ClassFile::isMod)
                    .findFirst()
                    .ifPresent(file -> findings.warnOfIdleMod(file.outline().name));

        Map<String, byte[]> originals =
                files.values().stream().collect(toMap(file -> file.outline().name, ClassFile::bytes));
        Rewriter rewriter = new Rewriter(judge, originals::get);
        if (!findings.hasErrors())
            prepare(files.keySet().stream().filter(subject::owns).toList(), rewriter, subject);
        List<Member> api = inspections.stream()
                .flatMap(inspection -> inspection.usedApi.stream())
                .toList();
        return new Checked(
                rewriter,
                judge,
                inspections.stream()
                        .filter(inspection -> inspection.isComponent)
                        .map(inspection -> inspection.name.replace('/', '.'))
                        .toList(),
                api.stream().anyMatch(member -> member.name().equals("postUpdateCommands")),
                api.stream()
                        .anyMatch(member ->
                                member.owner().equals(EDITOR) && !member.name().equals("edit")),
                findings.problems());
    }

    /** A mod's own classes are rewritten now, so that a failure refuses it. Most of a library is never loaded. */
    private void prepare(List<String> own, Rewriter rewriter, Subject subject) {
        each(own, path -> {
            String name = path.substring(0, path.length() - ".class".length());
            if (subject.lacksSome()) rewriter.standInFor(name);
            return rewriter.prepare(name);
        });
    }

    /** Works on some files, on all cores, and reports those that fail. The results keep the files' order. */
    private <T> Map<String, T> each(Collection<String> paths, Function<String, T> work) {
        Map<String, T> results = new ConcurrentHashMap<>();
        Map<String, Objection> refusals = new ConcurrentSkipListMap<>();
        List<String> all = List.copyOf(paths);
        (all.size() < MANY ? all.stream() : all.parallelStream()).forEach(path -> {
            try {
                results.put(path, work.apply(path));
            } catch (RuntimeException | AssertionError | StackOverflowError e) {
                refusals.put(path, objectionTo(e));
            }
        });
        refusals.forEach((path, objection) -> findings.add(path, objection, Place.of(path)));
        Map<String, T> ordered = new LinkedHashMap<>();
        for (String path : all) {
            T result = results.get(path);
            if (result != null) ordered.put(path, result);
        }
        return ordered;
    }

    private static Objection objectionTo(Throwable failure) {
        if (failure instanceof ClassFile.Refusal refusal) return refusal.objection;
        if (failure instanceof MethodTooLargeException || failure instanceof ClassTooLargeException)
            return new Objection(
                    Code.BAD_CLASS,
                    "has code that leaves no room for the host's checks (" + failure.getMessage() + ")",
                    "split it up");
        return new Objection(Code.BAD_CLASS, "has a damaged class file", "build or download the mod again");
    }
}
