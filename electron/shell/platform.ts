import type { Platform } from '../../shared/keys'

const PLATFORMS: Partial<Record<NodeJS.Platform, Platform>> = { win32: 'windows', darwin: 'mac' }

export const PLATFORM = PLATFORMS[process.platform] ?? 'linux'
