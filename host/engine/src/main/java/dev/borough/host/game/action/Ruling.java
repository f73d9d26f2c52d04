package dev.borough.host.game.action;

import dev.borough.api.action.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of an action, or would.
 *
 * @param rule the id of the rule that refused it, or null
 * @param reason that rule's words
 * @param plan what the handler asked for. It is empty if the action was refused before that
 * @param created the stable id of each of the plan's placements
 */
public record Ruling(@Nullable String rule, String reason, Plan plan, List<Long> created) {
    /** The engine's rule that an action exists, and that its fields have values that they may. No mod can waive it. */
    public static final String WELL_FORMED = "borough:well_formed";

    /** The engine's rule that each object that an action names exists and is loaded. No mod can waive it. */
    public static final String TARGET_EXISTS = "borough:target_exists";

    static Ruling refusal(String rule, String reason, String action, int player) {
        return new Ruling(rule, reason, new Plan(action, player, List.of(), List.of()), List.of());
    }

    public boolean isRefused() {
        return rule != null;
    }

    @Override
    public String toString() {
        return plan.action() + (rule == null ? " is allowed" : " is refused by " + rule + ": " + reason);
    }
}
