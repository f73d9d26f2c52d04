package dev.borough.host.checker;

import static java.util.stream.Collectors.toSet;

import dev.borough.api.Mod;
import dev.borough.api.ecs.Component;
import dev.borough.api.placeholder.PrefabEditor;
import dev.borough.host.link.Traps;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/** Checks and rewrites the classes of one mod. */
public final class Checker {
    private static final List<Rule> RULES = List.of(new StructuralRule(), new AllowList());
    private static final String COMPONENT = Type.getDescriptor(Component.class);
    private static final String EDITOR = Type.getInternalName(PrefabEditor.class);
    private static final Objection NATIVE_CODE =
            new Objection(Code.FORBIDDEN_API, "declares a native method", "write it in Java");
    private static final Objection FINALIZER = new Objection(
            Code.FORBIDDEN_API, "declares a finalizer", "remove it: a mod holds nothing that needs freeing");

    private final Scope scope;
    private final Findings findings;
    private final Map<Member, Optional<Objection>> judged = new HashMap<>();
    private final Map<String, byte[]> rewritten = new HashMap<>();
    private final List<String> components = new ArrayList<>();

    private final @Nullable StandIns standIns;

    private Checker(Scope scope, Findings findings, boolean lacksSome) {
        standIns = lacksSome ? new StandIns(scope) : null;
        this.scope = scope;
        this.findings = findings;
    }

    /**
     * @param main the name of the mod's main class, if it has one
     * @param entries all of the mod's files, by path
     * @param dependencies the scopes of the mods whose classes it may use
     * @param lacksSome whether one of its optional dependencies is absent
     */
    public static Checked check(
            String mod,
            @Nullable String main,
            SortedMap<String, byte[]> entries,
            Supplier<List<Scope>> dependencies,
            boolean lacksSome) {
        Checker checker = new Checker(new Scope(mod, dependencies), new Findings(mod, main), lacksSome);
        List<ClassNode> classes = ClassFiles.parse(entries, checker.findings);
        classes.forEach(checker.scope::add);
        LoopBodies bodies = new LoopBodies(classes);
        for (ClassNode type : classes) {
            try {
                checker.check(type, bodies);
            } catch (RuntimeException | AnalyzerException | AssertionError | StackOverflowError e) {
                // ASM parses some parts, such as descriptors, only when they are used.
                ClassFiles.unreadable(type.name + ".class", checker.findings);
            }
        }
        if (main == null)
            classes.stream()
                    .filter(checker::isMod)
                    .findFirst()
                    .ifPresent(type -> checker.findings.warnOfIdleMod(type.name));
        if (checker.standIns != null) checker.standIns.writeTo(checker.rewritten);
        Set<String> names = checker.judged.keySet().stream()
                .map(member -> member.owner().equals(EDITOR) ? EDITOR + member.name() : member.name())
                .collect(toSet());
        return new Checked(
                checker.rewritten,
                checker.components,
                checker.scope,
                names.contains("postUpdateCommands"),
                names.contains(EDITOR + "add") || names.contains(EDITOR + "copy"),
                checker.findings.problems());
    }

    private boolean isMod(ClassNode type) {
        return (type.access & Opcodes.ACC_ABSTRACT) == 0 && type.interfaces.contains(Type.getInternalName(Mod.class));
    }

    private void check(ClassNode type, LoopBodies bodies) throws AnalyzerException {
        Sites sites = new Sites(type);
        HostInternals.find(type, sites, (objection, place) -> findings.add(type.name, objection, place));
        for (MethodNode method : List.copyOf(type.methods)) {
            check(type, method, sites);
            bodies.describeIn(method);
            CommandCalls.rewrite(type, method);
            Place start = sites.at(method, Sites.firstLine(method));
            if ((method.access & Opcodes.ACC_NATIVE) != 0) findings.add(type.name, NATIVE_CODE, start);
            if (method.name.equals("finalize")
                    && method.desc.equals("()V")
                    && (method.access & Opcodes.ACC_STATIC) == 0) {
                findings.add(type.name, FINALIZER, start);
                type.methods.remove(method);
            }
        }
        if (type.visibleAnnotations != null) {
            // The host reads these, and reading one that holds a mod's enum would run that enum's initialiser.
            type.visibleAnnotations.removeIf(annotation -> !annotation.desc.startsWith("Ldev/borough/api/"));
            if (type.visibleAnnotations.stream().anyMatch(annotation -> annotation.desc.equals(COMPONENT))) {
                components.add(type.name.replace('/', '.'));
            }
        }
        if (standIns != null && findings.isOwn(type.name)) standIns.cover(type);
        ClassWriter writer = new ClassWriter(0);
        type.accept(writer);
        rewritten.put(type.name, writer.toByteArray());
    }

    private void check(ClassNode type, MethodNode method, Sites sites) {
        int line = 0;
        List<Member> members = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) line = number.line;
            members.clear();
            References.of(instruction, members::add);
            for (Member member : members) {
                Optional<Objection> objection = judged.computeIfAbsent(member, this::judge);
                if (objection.isPresent() && findings.add(type.name, objection.get(), sites.at(method, line))) {
                    trap(method, instruction, "spring", member.toString());
                }
            }
        }
    }

    private Optional<Objection> judge(Member member) {
        if (Platform.isHost(member.owner())) return Optional.empty();
        List<Outline> ancestry = scope.ancestry(member.owner());
        return RULES.stream()
                .flatMap(rule -> rule.judge(member, ancestry).stream())
                .findFirst();
    }

    /** The instruction stays, behind a call that always throws, so the method's frames still hold. */
    static void trap(MethodNode method, AbstractInsnNode instruction, String kind, String what) {
        InsnList trap = new InsnList();
        trap.add(new LdcInsnNode(what));
        trap.add(new MethodInsnNode(
                Opcodes.INVOKESTATIC, Type.getInternalName(Traps.class), kind, "(Ljava/lang/String;)V"));
        method.instructions.insertBefore(instruction, trap);
        method.maxStack++;
    }
}
