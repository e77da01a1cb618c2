/// What the environment says of certificates and proxies.
package struct NetworkSettings: Sendable {
    private let environment: [String: String]

    package init(environment: [String: String]) {
        self.environment = environment.filter { !$0.value.isEmpty }
    }

    /// libcurl does not read the certificate variables itself, so they are read here as the `curl` command does.
    var certificateFile: String? { environment["CURL_CA_BUNDLE"] ?? environment["SSL_CERT_FILE"] }
    var certificateFolder: String? { environment["SSL_CERT_DIR"] }

    /// Returns the proxy that libcurl will choose for an address, without its password, to name in a message.
    func proxy(for address: WebAddress) -> Proxy? {
        guard !isExempt(address.host) else { return nil }
        let isSecure = address.text.lowercased().hasPrefix("https:")
        let variables = (isSecure ? ["https_proxy", "HTTPS_PROXY"] : ["http_proxy"]) + ["all_proxy", "ALL_PROXY"]
        guard let variable = variables.first(where: { environment[$0] != nil }) else { return nil }
        let afterPassword = environment[variable]?.split(separator: "@").last
        let host = afterPassword?.split(separator: "/").last
        return Proxy(variable: variable, host: String(host ?? ""))
    }

    private func isExempt(_ host: String) -> Bool {
        let name = host.prefix { $0 != ":" }
        let exemptions = (environment["no_proxy"] ?? environment["NO_PROXY"] ?? "").lowercased()
        return exemptions.split { $0 == "," || $0 == " " }.contains { exemption in
            let domain = exemption.drop { $0 == "." }
            // Address ranges are not parsed: any numeric host is assumed to be in the range.
            let mayBeInRange = exemption.contains("/") && !name.contains(where: \.isLetter)
            return exemption == "*" || name == domain || name.hasSuffix("." + domain) || mayBeInRange
        }
    }
}

package struct Proxy: Equatable, Sendable {
    /// The environment variable that names the proxy.
    package let variable: String
    package let host: String
}
