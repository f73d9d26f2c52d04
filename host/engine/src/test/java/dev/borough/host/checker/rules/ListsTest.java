package dev.borough.host.checker.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.borough.host.checker.rewrite.Rewriter;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.checker.scope.Outline;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.checker.scope.Scope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The two lists against the JDK that runs the test. */
class ListsTest {
    private static final boolean IS_NEWER = Runtime.version().feature() >= 25;
    private static final Scope SCOPE = new Scope("m", "1", List::of);
    private static final Judge JUDGE = new Judge(new Subject("m", "1", null, "0", "*", Map.of(), false), SCOPE);

    private static Stream<Member> visibleIn(Outline type) {
        return type.members.keySet().stream()
                .filter(member -> (type.accessOf(member) & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0);
    }

    private static Stream<String> typesUnder(Predicate<Listing.Line> heading) {
        return AllowList.LISTING.lines.stream()
                .filter(heading)
                .map(Listing.Line::type)
                .distinct()
                .filter(type -> SCOPE.find(type) != null);
    }

    /** Inherited members count, since a JDK may move one up. */
    private static Stream<String> absentFrom(Listing.Line line) {
        if (line.type().endsWith("/*")) return Stream.empty();
        Set<String> present = SCOPE.ancestry(line.type()).types().stream()
                .flatMap(ListsTest::visibleIn)
                .flatMap(member -> Stream.of("", "*", Listing.nameOf(member), Listing.overloadOf(member)))
                .collect(toSet());
        return Stream.concat(Stream.of(""), line.members().stream())
                .filter(word -> !present.contains(word))
                .map(word -> line.type() + " " + word);
    }

    @Test
    void allThatIsAllowedExists() {
        assertThat(AllowList.LISTING.lines.stream()
                        .filter(line -> (AllowList.allows(line) || AllowList.extendable(line))
                                && (IS_NEWER || !line.heading().endsWith("newer")))
                        .flatMap(ListsTest::absentFrom))
                .isEmpty();
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledForJreRange(minVersion = 25)
    void soDoesAllThatIsRefusedOrSubstituted() {
        assertThat(Stream.concat(AllowList.LISTING.lines.stream(), Substitute.LISTING.lines.stream())
                        .flatMap(ListsTest::absentFrom))
                .isEmpty();
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledForJreRange(maxVersion = 25)
    void eachMemberOfAnOpenClassHasBeenGivenAVerdict() {
        assertThat(typesUnder(AllowList::allows)
                        .filter(type -> !ManualPage.isPartlyOpen(type))
                        .flatMap(type -> visibleIn(SCOPE.find(type)))
                        .filter(member -> AllowList.lineOf(member, SCOPE.ancestry(member.owner())) == null))
                .isEmpty();
    }

    @Test
    void noOverrideGetsRoundASubstitute() {
        assertThat(typesUnder(AllowList::allows)
                        .flatMap(type -> visibleIn(SCOPE.find(type)))
                        .filter(member -> !member.isConstructor()
                                && !member.name().equals("hashCode")
                                && JUDGE.of(member).runsAsItIs())
                        .filter(member -> SCOPE.ancestry(member.owner()).types().stream()
                                .anyMatch(type -> (type.accessOf(member) & Opcodes.ACC_STATIC) == 0
                                        && Substitute.of(member.in(type.name)) != null)))
                .isEmpty();
    }

    /** A mod's own interface could reach these, where no call names the JDK. */
    @Test
    void whatMayBeExtendedHasNoMethodThatIsTrapped() {
        assertThat(typesUnder(AllowList::extendable)
                        .filter(type ->
                                !Substitute.classes(Substitute.Kind.RENAME).containsKey(type))
                        .flatMap(type -> SCOPE.ancestry(type).types().stream())
                        .distinct()
                        .filter(type -> !Judge.INHERITED.contains(type.name))
                        .flatMap(type -> type.members.keySet().stream()
                                .filter(member -> member.isMethod()
                                        && !member.isConstructor()
                                        && (type.accessOf(member)
                                                        & (Opcodes.ACC_PUBLIC
                                                                | Opcodes.ACC_STATIC
                                                                | Opcodes.ACC_ABSTRACT))
                                                == Opcodes.ACC_PUBLIC))
                        .filter(member -> JUDGE.of(member).isTrapped()))
                .isEmpty();
    }

    /** Rewrites a call to each overload, and has the JVM verify it. */
    @Test
    void eachSubstituteFitsEveryOverload() throws ReflectiveOperationException {
        List<Member> members = Substitute.LISTING.lines.stream()
                .map(Listing.Line::type)
                .distinct()
                .map(SCOPE::find)
                .filter(type -> (type.access & Opcodes.ACC_PUBLIC) != 0)
                .flatMap(type -> type.members.keySet().stream()
                        .filter(member -> (type.accessOf(member) & Opcodes.ACC_PUBLIC) != 0))
                .filter(member ->
                        Substitute.of(member) != null && Substitute.of(member).kind() != Substitute.Kind.RENAME)
                .toList();
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "Calls", null, "java/lang/Object", null);
        for (int i = 0; i < members.size(); i++) call(writer, "m" + i, members.get(i));
        byte[] bytes = new Rewriter(JUDGE, name -> name.equals("Calls") ? writer.toByteArray() : null).prepare("Calls");

        ClassNode rewritten = new ClassNode();
        new ClassReader(bytes).accept(rewritten, 0);
        for (int i = 0; i < members.size(); i++) {
            for (AbstractInsnNode instruction : rewritten.methods.get(i).instructions) {
                if (instruction instanceof MethodInsnNode call)
                    assertThat(isThere(call))
                            .as("%s for %s", call.name + call.desc, members.get(i))
                            .isTrue();
            }
        }
        ClassLoader loader = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) {
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        assertThat(Class.forName("Calls", true, loader).getDeclaredMethods())
                .hasSameSizeAs(members)
                .hasSizeGreaterThan(250);
    }

    private static boolean isThere(MethodInsnNode call) {
        if (!Platform.isHost(call.owner))
            return JUDGE.of(new Member(call.owner, call.name, call.desc)).declarer() != null;
        return !call.owner.endsWith("Traps")
                && (!call.name.equals("<init>")
                        || Stream.of(Platform.find(call.owner).getConstructors())
                                .map(Type::getConstructorDescriptor)
                                .anyMatch(call.desc::equals));
    }

    private static void call(ClassWriter writer, String name, Member member) {
        Outline owner = SCOPE.find(member.owner());
        boolean isStatic = (owner.accessOf(member) & Opcodes.ACC_STATIC) != 0;
        Type type = Type.getObjectType(member.owner());
        String descriptor = !member.isMethod()
                ? "()" + member.descriptor()
                : member.isConstructor()
                        ? member.descriptor().replace(")V", ")" + type)
                        : isStatic
                                ? member.descriptor()
                                : "(" + type + member.descriptor().substring(1);
        GeneratorAdapter code =
                new GeneratorAdapter(Opcodes.ACC_STATIC, new Method(name, descriptor), null, null, writer);
        if (member.isConstructor()) {
            code.newInstance(type);
            code.dup();
        }
        code.loadArgs();
        int opcode = member.isConstructor()
                ? Opcodes.INVOKESPECIAL
                : isStatic
                        ? Opcodes.INVOKESTATIC
                        : owner.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        if (member.isMethod())
            code.visitMethodInsn(opcode, member.owner(), member.name(), member.descriptor(), owner.isInterface());
        else code.getStatic(type, member.name(), Type.getType(member.descriptor()));
        code.returnValue();
        code.endMethod();
    }

    @Test
    void theManualsPageIsMadeFromThem() throws IOException {
        Path page = Path.of("../../docs-site/docs/allow-list.md");
        if (Boolean.getBoolean("docs.write")) Files.writeString(page, ManualPage.write());
        assertThat(page)
                .as("write it again with -Ddocs.write=true")
                .usingCharset(UTF_8)
                .hasContent(ManualPage.write());
    }
}
