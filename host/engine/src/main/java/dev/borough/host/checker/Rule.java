package dev.borough.host.checker;

import java.util.List;
import java.util.Optional;

/** One reason to object to a member that code names. */
interface Rule {
    /** The ancestry is the member's owner and all its supertypes, any of which may be what declares it. */
    Optional<Objection> judge(Member member, List<Outline> ancestry);
}
