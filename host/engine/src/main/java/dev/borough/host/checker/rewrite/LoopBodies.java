package dev.borough.host.checker.rewrite;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Each;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.link.Bodies;
import dev.borough.host.link.Usage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the lambdas that are bodies of query loops, and has each tell the host its {@link Usage} when it is created. */
final class LoopBodies {
    private static final String EACH = Type.getInternalName(Each.class) + "$Of";

    /**
     * HotSpot inlines a hot method of up to 325 bytes, unless it has already compiled to more than 2,500 bytes of machine
     * code. This many instructions stay safely under both.
     */
    private static final int MOST_INLINED_INSTRUCTIONS = 110;

    private final Function<String, @Nullable ClassNode> classes;
    private final Budget budget;
    private final Set<String> read = new HashSet<>();
    private final Map<Member, MethodNode> methods = new HashMap<>();

    /** @param classes gives the mod's own, as they were before any rewriting */
    LoopBodies(Function<String, @Nullable ClassNode> classes, Budget budget) {
        this.classes = classes;
        this.budget = budget;
    }

    /** Null unless its code may be analysed, and no override can stand in for it. */
    private @Nullable MethodNode find(Member member) {
        ClassNode type = read.add(member.owner()) ? classes.apply(member.owner()) : null;
        for (MethodNode method : type == null ? List.<MethodNode>of() : type.methods) {
            boolean fixed = (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL)) != 0
                    || (requireNonNull(type).access & Opcodes.ACC_FINAL) != 0;
            if (fixed && method.instructions.size() > 0)
                methods.put(new Member(member.owner(), method.name, method.desc), method);
        }
        MethodNode method = methods.get(member);
        return method != null && budget.affords(method) ? method : null;
    }

    void describeIn(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (!(instruction instanceof InvokeDynamicInsnNode lambda)) continue;
            usageOf(lambda).ifPresent(usage -> {
                InsnList describe = new InsnList();
                describe.add(new InsnNode(Opcodes.DUP));
                describe.add(new LdcInsnNode(usage.encode()));
                describe.add(new MethodInsnNode(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(Bodies.class),
                        "describe",
                        "(Ljava/lang/Object;Ljava/lang/String;)V"));
                method.instructions.insert(lambda, describe);
                method.maxStack += 2;
            });
        }
    }

    private Optional<Usage> usageOf(InvokeDynamicInsnNode lambda) {
        if (!lambda.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                || !lambda.bsm.getName().equals("metafactory")
                || !Type.getReturnType(lambda.desc).getInternalName().startsWith(EACH)
                || !(lambda.bsmArgs[1] instanceof Handle body)
                || body.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            return Optional.empty();
        }
        int captured = Type.getArgumentCount(lambda.desc);
        int arity = ((Type) lambda.bsmArgs[0]).getArgumentCount();
        FieldUse use = new FieldUse(this::find);
        List<Usage.Parameter> parameters = IntStream.range(captured, captured + arity)
                .mapToObj(argument -> use.of(Member.of(body), argument))
                .toList();
        return Optional.of(new Usage(use.instructionsRead() <= MOST_INLINED_INSTRUCTIONS, parameters));
    }
}
