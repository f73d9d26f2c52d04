package dev.borough.host.checker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.borough.api.ecs.Component;
import dev.borough.host.checker.rewrite.Rewriter;
import dev.borough.host.checker.rules.Judge;
import dev.borough.host.checker.rules.Objection;
import dev.borough.host.checker.rules.References;
import dev.borough.host.checker.rules.Subject;
import dev.borough.host.checker.rules.Verdict;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.checker.scope.Outline;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** Reads one class from end to end, and gives each objection its place in the source. */
final class Inspection extends ClassVisitor {
    /** One objection, at the place where an author would look for it. */
    record Finding(Objection objection, Place place) {}

    private static final String COMPONENT = Type.getDescriptor(Component.class);
    private static final Pattern LAMBDA = Pattern.compile("lambda\\$(.+)\\$\\d+|(.+?)\\$lambda[$-]\\d+.*");
    private static final Objection NATIVE_CODE =
            new Objection(Code.FORBIDDEN_API, "declares a native method", "write it in Java");
    private static final Objection FINALIZER = new Objection(
            Code.FORBIDDEN_API, "declares a finalizer", "remove it: a mod holds nothing that needs freeing");

    final String name;
    final List<Finding> findings = new ArrayList<>();

    /** The API's members that it names. */
    final Set<Member> usedApi = new HashSet<>();

    boolean isComponent;

    private final Judge judge;
    private final Subject subject;
    private final boolean isOwn;
    private final Set<Objection> once = new HashSet<>();

    /** Those of the class's and the method's headings, which have no line until their code has one. */
    private final List<Objection> ofClass = new ArrayList<>();

    private final List<Objection> ofMethod = new ArrayList<>();
    private final Body body = new Body();
    private @Nullable String source;
    private @Nullable String method;
    private int line;
    private int firstLine;

    private Inspection(String name, Subject subject, Judge judge) {
        super(Opcodes.ASM9);
        this.name = name;
        this.subject = subject;
        this.judge = judge;
        isOwn = subject.owns(name);
    }

    static Inspection of(ClassFile file, Subject subject, Judge judge) {
        boolean mentionsHost = Platform.mentionsHost(new String(file.bytes(), 0, file.reader().header, ISO_8859_1));
        Inspection quick = new Inspection(file.outline().name, subject, judge);
        file.reader().accept(quick, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        if (quick.findings.isEmpty() && !mentionsHost) return quick;
        Inspection withLines = new Inspection(quick.name, subject, judge);
        file.reader().accept(mentionsHost ? withLines.seekingHost() : withLines, 0);
        return withLines;
    }

    /** ASM's remapper visits each place where a class can be named, so this is a remapper that renames nothing. */
    private ClassVisitor seekingHost() {
        return new ClassRemapper(this, new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String type) {
                if (Platform.isHost(type)) body.type(type);
                return type;
            }
        });
    }

    @Override
    public void visit(
            int version, int access, String type, String generic, @Nullable String parent, String[] interfaces) {
        if (parent != null) body.type(parent);
        for (String implemented : interfaces) body.type(implemented);
        body.implemented(name);
    }

    @Override
    public void visitSource(@Nullable String file, String debug) {
        source = file;
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean isVisible) {
        isComponent |= isVisible && descriptor.equals(COMPONENT);
        return null;
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String methodName, String descriptor, String generic, String[] thrown) {
        method = methodName;
        if ((access & Opcodes.ACC_NATIVE) != 0) object(NATIVE_CODE);
        if (Rewriter.isFinalizer(access, methodName, descriptor)) object(FINALIZER);
        return body;
    }

    @Override
    public void visitEnd() {
        line = firstLine;
        place(ofClass);
    }

    private void object(@Nullable Objection objection) {
        if (objection == null || (objection.mayBeOptional() && (!isOwn || subject.lacksSome()))) return;
        // Frames and local variables repeat what the code itself has named, at lines that would mislead.
        if (objection.code() == Code.HOST_INTERNALS && !once.add(objection)) return;
        (method == null ? ofClass : ofMethod).add(objection);
        if (line > 0) place(ofMethod);
    }

    private void place(List<Objection> waiting) {
        if (waiting.isEmpty()) return;
        Matcher lambda = LAMBDA.matcher(method == null ? "" : method);
        boolean inLambda = lambda.matches();
        String member = name.replace('/', '.')
                + (method == null
                        ? ""
                        : "." + (inLambda ? Objects.requireNonNullElse(lambda.group(1), lambda.group(2)) : method));
        Place place = new Place(Objects.requireNonNullElse(source, name + ".class"), line, 0, member, inLambda);
        waiting.forEach(objection -> findings.add(new Finding(objection, place)));
        waiting.clear();
    }

    private final class Body extends References {
        @Override
        protected void member(Member member, boolean isStatic) {
            Verdict verdict = judge.of(member);
            Outline declarer = verdict.declarer();
            if (isOwn || verdict.isTrapped()) object(verdict.objection());
            if (declarer == null) return;
            if (isStatic != ((verdict.access() & Opcodes.ACC_STATIC) != 0)) object(judge.missing(member));
            if (declarer.scope == null && !declarer.isJdk()) usedApi.add(member.in(declarer.name));
        }

        @Override
        protected void type(String type) {
            object(judge.ofType(type));
        }

        @Override
        protected void implemented(String type) {
            judge.ofSupertype(type).ifPresent(Inspection.this::object);
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
            if (firstLine == 0 || number < firstLine) firstLine = number;
            place(ofMethod);
        }

        @Override
        public void visitEnd() {
            place(ofMethod);
            method = null;
            line = 0;
        }
    }
}
