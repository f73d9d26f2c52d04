package dev.borough.host.checker.rewrite;

import dev.borough.host.checker.scope.Member;
import dev.borough.host.link.Usage;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Interpreter;

/**
 * Works out which fields of an argument a method reads and writes, following it into the mod's other methods. Any other
 * use, such as storing it or passing it to code that is not known, is an escape.
 */
final class FieldUse {
    private static final int MOST_DEPTH = 6;

    /** A value that may be the argument. Its type is of no class, so no other value is equal to it. */
    private static final BasicValue TRACKED = new BasicValue(Type.getObjectType("<tracked>"));

    private record Argument(Member method, int index) {}

    private final Function<Member, @Nullable MethodNode> methods;
    private final Set<MethodNode> read = new HashSet<>();

    FieldUse(Function<Member, @Nullable MethodNode> methods) {
        this.methods = methods;
    }

    /** The size of all the methods that an argument has been followed into. */
    int instructionsRead() {
        return (int) read.stream()
                .flatMap(method -> Stream.of(method.instructions.toArray()))
                .filter(instruction -> instruction.getOpcode() >= 0)
                .count();
    }

    /** @param index counts the receiver, if there is one */
    Usage.Parameter of(Member method, int index) {
        Trace trace = new Trace();
        trace.follow(new Argument(method, index), 0);
        return trace.escapes ? Usage.Parameter.ESCAPES : new Usage.Parameter(false, trace.reads, trace.writes);
    }

    private final class Trace {
        final Set<String> reads = new TreeSet<>();
        final Set<String> writes = new TreeSet<>();
        final Set<Argument> followed = new HashSet<>();
        boolean escapes;

        void follow(Argument argument, int depth) {
            if (escapes || !followed.add(argument)) return;
            MethodNode method = methods.apply(argument.method);
            if (method == null || depth > MOST_DEPTH) {
                escapes = true;
                return;
            }
            read.add(method);
            try {
                new Analyzer<>(tracker(localOf(method, argument.index), depth))
                        .analyze(argument.method.owner(), method);
            } catch (AnalyzerException e) {
                escapes = true;
            }
        }

        private int localOf(MethodNode method, int index) {
            int receiver = (method.access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
            return index < receiver
                    ? 0
                    : receiver
                            + Stream.of(Type.getArgumentTypes(method.desc))
                                    .limit(index - receiver)
                                    .mapToInt(Type::getSize)
                                    .sum();
        }

        private Interpreter<BasicValue> tracker(int tracked, int depth) {
            return new BasicInterpreter(Opcodes.ASM9) {
                @Override
                public BasicValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
                    return local == tracked ? TRACKED : newValue(type);
                }

                @Override
                public BasicValue merge(BasicValue a, BasicValue b) {
                    return TRACKED.equals(a) || TRACKED.equals(b) ? TRACKED : super.merge(a, b);
                }

                @Override
                public BasicValue unaryOperation(AbstractInsnNode instruction, BasicValue value)
                        throws AnalyzerException {
                    if (TRACKED.equals(value)) {
                        switch (instruction.getOpcode()) {
                            case Opcodes.GETFIELD -> reads.add(((FieldInsnNode) instruction).name);
                            case Opcodes.CHECKCAST -> {
                                return TRACKED;
                            }
                            case Opcodes.IFNULL, Opcodes.IFNONNULL, Opcodes.INSTANCEOF -> {}
                            default -> escapes = true;
                        }
                    }
                    return super.unaryOperation(instruction, value);
                }

                @Override
                public BasicValue binaryOperation(AbstractInsnNode instruction, BasicValue first, BasicValue second)
                        throws AnalyzerException {
                    if (TRACKED.equals(first) && instruction.getOpcode() == Opcodes.PUTFIELD) {
                        writes.add(((FieldInsnNode) instruction).name);
                    } else {
                        escapes |= TRACKED.equals(first);
                    }
                    escapes |= TRACKED.equals(second);
                    return super.binaryOperation(instruction, first, second);
                }

                @Override
                public BasicValue ternaryOperation(
                        AbstractInsnNode instruction, BasicValue array, BasicValue position, BasicValue value)
                        throws AnalyzerException {
                    escapes |= TRACKED.equals(value);
                    return super.ternaryOperation(instruction, array, position, value);
                }

                @Override
                public BasicValue naryOperation(AbstractInsnNode instruction, List<? extends BasicValue> values)
                        throws AnalyzerException {
                    for (int i = 0; i < values.size(); i++) {
                        if (!TRACKED.equals(values.get(i))) continue;
                        if (instruction instanceof MethodInsnNode call) {
                            follow(new Argument(new Member(call.owner, call.name, call.desc), i), depth + 1);
                        } else {
                            escapes = true;
                        }
                    }
                    return super.naryOperation(instruction, values);
                }
            };
        }
    }
}
