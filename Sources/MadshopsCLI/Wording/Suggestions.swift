import Platform
import ShopsCore

/// Returns the candidate that a mistyped word most likely means, or nil when none is close.
func nearest(to typed: String, among candidates: [String]) -> String? {
    let word = Array(typed.folded.utf8)
    let scored = candidates.compactMap { candidate -> (candidate: String, distance: Int)? in
        let folded = Array(candidate.folded.utf8)
        if word.count >= 2, folded.starts(with: word) { return (candidate, 0) }
        return editDistance(word, folded[...], limit: word.count <= 3 ? 1 : 2).map { (candidate, $0) }
    }
    return scored.min { $0.distance < $1.distance }?.candidate
}

/// Quotes a word for the shell, if it needs quoting.
func shellQuoted(_ word: String) -> String {
    let isSafe = !word.isEmpty && word.allSatisfy { $0.isLetter || $0.isNumber || "_-./:,=@%+".contains($0) }
    return isSafe
        ? word : "'" + word.split(separator: "'", omittingEmptySubsequences: false).joined(separator: "'\\''") + "'"
}
