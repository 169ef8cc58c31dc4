import { fixedEntry } from '../entry.js'

export const systemEntries = {
  APPARMOR_BLOCKS_BUBBLEWRAP: fixedEntry(
    'AppArmor keeps it from using user namespaces, as on Ubuntu 24.04. Load the profile that allows it: ' +
      'sudo apt install apparmor-profiles && ' +
      'sudo install -m 644 /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && ' +
      'sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict',
    'Load the `bwrap-userns-restrict` profile. Installing bubblewrap again does not help.',
  ),
  WINDOWS_UNSUPPORTED: fixedEntry(
    'Oda does not work on Windows itself, even with Full access. Run it in WSL 2: enter "wsl --install" in PowerShell, ' +
      'install Node, bubblewrap and Oda in the Linux that this sets up, and have your MCP client start Oda with wsl.exe. ' +
      'The steps are in docs/systems.md.',
    'Run Oda in WSL 2.',
  ),
}
