import { createRoot } from 'react-dom/client'
import * as z from 'zod'
import { App } from './app.js'

// The page's content security policy forbids the code that zod would otherwise generate.
z.config({ jitless: true })

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)
