package dev.borough.host.checker;

import dev.borough.host.problem.Place;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns a method and line of one class into the place that its author would look for. */
final class Sites {
    private static final Pattern LAMBDA = Pattern.compile("lambda\\$(.+)\\$\\d+");

    private final ClassNode type;

    Sites(ClassNode type) {
        this.type = type;
    }

    static int firstLine(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) return number.line;
        }
        return 0;
    }

    /** With no method, the class's own place, which is as near as its first method's line. */
    Place at(@Nullable MethodNode method, int line) {
        String file = Objects.requireNonNullElse(type.sourceFile, type.name + ".class");
        String owner = type.name.replace('/', '.');
        if (method == null) {
            int first = type.methods.stream()
                    .mapToInt(Sites::firstLine)
                    .filter(n -> n > 0)
                    .min()
                    .orElse(0);
            return new Place(file, first, 0, owner, false);
        }
        Matcher lambda = LAMBDA.matcher(method.name);
        boolean inLambda = lambda.matches();
        return new Place(file, line, 0, owner + "." + (inLambda ? lambda.group(1) : method.name), inLambda);
    }
}
