package dev.borough.host.problem;

import java.util.Locale;

/** The kinds of problem. Each has a section in the manual. */
public enum Code {
    STRUCTURAL_CHANGE,
    HOST_INTERNALS,
    FORBIDDEN_API,
    NONDETERMINISTIC_API,
    MISSING_MEMBER,
    BAD_CLASS,
    BUNDLED_API,
    BAD_ARCHIVE,
    BAD_MANIFEST,
    BAD_COMPONENT,
    BAD_DATA,
    PATCH_CONFLICT,
    UNKNOWN_NAME,
    BAD_CHOICES,
    UNUSED_SETTING,
    DISABLED_MOD,
    DUPLICATE_MOD,
    UNMET_DEPENDENCY,
    INCOMPATIBLE_MOD,
    MOD_FAILED,
    MOD_TIMEOUT,
    UNKNOWN_SYSTEM,
    SYSTEM_CONFLICT,
    EMPTY_SITES,
    BAD_DEFINITION,
    BAD_MAP,
    BAD_SAVE,
    BAD_ACTIONS,
    REFUSED_ACTION,
    JOIN_REFUSED,
    DISCONNECTED,
    BAD_GHOST,
    ABSENT_MOD,
    OLDER_MOD,
    UNREPEATABLE,
    UNSAVED_STATE,
    FRAME_DEPENDENT,
    NEVER_WINS,
    NEVER_RAN,
    COSTLY_MOD,
    BAD_OUTPUT,
    USAGE,
    OUT_OF_MEMORY,
    INTERNAL_ERROR;

    /** The code as users see it, such as {@code structural-change}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
